## Why a choice is advised

odds =
    { $times ->
        [one] once in { $of }
       *[other] { $times } times in { $of }
    }
odds-never = never
odds-hardly-ever = hardly ever
odds-half = half the time
odds-nearly-always = nearly always
odds-always = every time
why-punches-loot = { $who } is beside you { $odds }, and drops { $loot }.
why-punches = { $who } is beside you { $odds }.
why-shoots = You hit { $who } { $odds }.
why-robs = You take { $loot } { $odds }.
why-marshal = He catches { $who } { $odds }.
why-compared = { $what }: { $odds } this way, { $otherwise } otherwise.
why-takes = You take { $loot } this round
why-gets-a-shot = You get a shot in this round
why-gets-a-punch = You get to punch { $who }
why-gunslinger = You lead for Gunslinger
why-wins = You win
why-loses = You lose { $loot }
why-is-hit = You take a bullet
why-wastes = A card of yours misses
why-rival-takes = { $who } gets { $loot }
why-rival-shoots = { $who } gets a shot in
why-ends-by = The round leaves you next to { $loot }
why-close = Nothing in this round sets it far apart.
hint-says-why = Legend suggests: { $choice }. { $why } Chance of winning: { $chance }.

## The analysis board

analysis = Analysis
analysis-chose = { $who } to choose
analysis-later = Later, { $who } chooses
analysis-no-choice = No choices are left.
analysis-why = { $choice }: { $why }
analysis-try = Try: { $choice }
analysis-played = Played: { $choice }
analysis-unfinished = The odds and the advice come once the game is over, since they would tell its secrets.
timeline = Left and right step; drag to jump
back-to-replay = Back to the replay
another-line = You are trying another line. The menu leads back to the replay.

## Tempers

temper-cool = Cool-headed
temper-trigger-happy = Trigger-happy
temper-greedy = Greedy
temper-vengeful = Vengeful
temper-cautious = Cautious
temper-cool-about = Plays only to win.
temper-trigger-happy-about = Fires whenever there is half a chance.
temper-greedy-about = Goes for the loot, and leaves the fighting to others.
temper-vengeful-about = Goes after whoever has shot them.
temper-cautious-about = Keeps out of harm's way, and would rather draw than gamble.

## Progress

rating = Rating
rating-none = Finish a game against bots, alone and unassisted, to get a rating.
rating-next = Try next: { $level } ({ $rating })
rating-about = From { $count ->
        [one] one game
       *[other] { $count } games
    } alone against bots, unassisted. { $levels }.
bandit-easiest = Easiest
bandit-easier = Easier
bandit-even = Middling
bandit-harder = Harder
bandit-hardest = Hardest
bandit-wins = Between equal players, four to a table, this bandit wins about { $share } of games. An even share is 25%.
