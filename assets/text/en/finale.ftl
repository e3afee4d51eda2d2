## The count

count = The loot is counted
count-purses = Purses: { $values }
count-open = Jewels and strongboxes: { $money }
count-prize = Gunslinger prize: { $money }
count-shots = Shots fired: { $shots }. Bullets taken: { $wounds }.

## The newspaper

news-name = The Dry Gulch Bugle
news-put-down = See the platform
news-pick-up = The news
news-none = Train arrives on time. Several passengers in hats were seen to do nothing whatever.
news-watch = Watch this moment in the replay.
news-round = Round { $round }
news-standings = The final count
news-by-margin = Express robbed! The best haul comes to { $money }, with { $who } behind by { $margin }.
news-by-wounds = Express robbed! Level with { $who } at { $money }, but with fewer bullet holes to show for it.
news-shared = Express robbed! At { $money } each, nobody can tell the thieves apart.
story-lead = By all appearances, that put { $who } in front.
story-strongbox = { $who } bags the strongbox
story-strongbox-text = The company's pay was under the Marshal's own guard, and { $who } carried it off regardless.
story-jewel = Family jewel goes to { $who }
story-jewel-text = A passenger had only just set it down when { $who } strolled by. It has not been seen since.
story-purse = { $who } pockets a purse
story-purse-text = Somebody's savings lay unguarded, and { $who } took them without so much as a look inside.
story-punch-kept = { $who } strikes, and keeps the change
story-punch-kept-text = One blow knocked { $loot } from the hands of { $target }, and { $who } caught it on the way down.
story-punch-loot = { $target } floored by { $who }
story-punch-loot-text = A single punch from { $who } sent { $target } a whole car's length, leaving { $loot } on the floor.
story-punch = Fists fly on the express
story-punch-text = { $who } sent { $target } a whole car's length. Not a cent fell out.
story-prize = { $who } outshoots them all
story-prize-text = A bullet for { $target } settled the race for the Gunslinger prize. Nobody caught up again.
story-prize-shared = { $who } draws level
story-prize-shared-text = With a bullet for { $target }, { $who } tied the race for the Gunslinger prize, and tied it stayed.
story-shot = { $who } shoots { $target }
story-shot-text = Passengers dived under the seats as { $who } drew and fired. { $target } will be keeping the bullet.
story-caught = The law meets { $who }
story-caught-text = The Marshal asked no questions. { $who } took a bullet, and the nearest ladder to the roof.
story-revenge = The Marshal has his revenge
story-revenge-text = { $who } picked the wrong roof to stand on, and arrived one purse the poorer.
story-pickpocket = Pickpockets at the station
story-pickpocket-text = Alone at last, { $who } found that one more purse would fit in the coat.
story-ransom = Driver held to ransom
story-ransom-text = { $who } was up front as the train pulled in, and the company paid to have its driver back.
story-rebellion = Passengers fight back
story-rebellion-text = The travelling public had had enough. { $who } was inside at the time, and has the hole to prove it.
story-angry-marshal = The Marshal loses his temper
story-angry-marshal-text = Hearing boots overhead, he fired through the roof. The boots belonged to { $who }.
story-miss = A plan comes to nothing
story-miss-text = { $who } had it all worked out, and then found nothing there. Witnesses tried not to laugh.
story-run = { $who } on the move
story-run-text = Little else having happened, we report that { $who } was seen changing cars.

## A round as a GIF

gif-save = Save a GIF
gif-title = A round to send to friends
gif-about = Choose a round. The GIF shows only what the whole table saw.
gif-round = Round { $round }: { $card }
gif-start = Film it
gif-filming = Filming: { $share }. Keep this window in view.
gif-saved = Saved, under { $size } MB: { $path }
gif-failed = The GIF could not be saved as { $path }: { $cause }
gif-no-round = No round has been played to its end yet.
