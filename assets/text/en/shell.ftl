## The title screen

game-colt = Colt Express
game-malpaso = Last Stand at Malpaso
tagline = Plan the perfect robbery. Then watch.
unofficial = An unofficial fan game. Board game by Christophe Raimbault, published by Ludonaute.
continue = Continue
play = Play
new-game = New game
tutorial = Tutorial
saved-games = Saved games
replays = Replays
statistics = Statistics
rules = Rules
settings = Settings
credits = Credits
quit = Quit
choose = Choose
back = Back
close = Close
cancel = Cancel
done = Done
go-on = Go on
page = Page
page-of = { $page } of { $pages }
percent = { $value }%
times = ×{ $count }
offer-title = Welcome aboard
offer-text = First robbery? An old hand can talk you through one. It takes about five minutes, and you can leave whenever you like.
offer-yes = Show me the ropes
offer-no = I know the game
credits-text =
    Colt Express is a board game by Christophe Raimbault, published by Ludonaute. Last Stand at Malpaso follows the rules of Revolver 2, published by White Goblin Games, with cards of our own.

    This is an unofficial fan game, made with no part played by either publisher. Its pictures, words and music are its own. If you enjoy it, buy the boxes.

    Type: Rye by Sorkin Type and Bitter by the Bitter Project Authors, under the SIL Open Font License. Instruments: the FluidR3 soundfont by Frank Wen, under the MIT licence. Built with Bevy, egui and Kira.

    The Spanish and German texts were written by a language model.

## The lobby

human = Human
bot-greenhorn = Greenhorn
bot-outlaw = Outlaw
bot-gunslinger = Gunslinger
bot-legend = Legend
bot-random = Random
bot-reference = Reference
bot-greenhorn-about = Easy: loses track of the plan.
bot-outlaw-about = Fair: knows the trade.
bot-gunslinger-about = Hard: thinks ahead.
bot-legend-about = The hardest there is.
bot-random-about = Plays anything.
bot-reference-about = The yardstick.
join-prompt = Press to join
ready = Ready
not-ready = Choosing
wanted = WANTED
reward = Reward { $money }
add-name = Add a name
name-title = Your name
name-taken = Somebody in the game already goes by that name.
erase = Erase
players = Players
seed-title = Seed
seed-random = Seed: any
seed-fixed = Seed: { $seed }
seed-about = The same seed gives the same deal. Leave it empty for a new one.
start = Start
start-watching = Watch the bots
lobby-help = Any pad or the keyboard can join. Seats set to Human without joining share your device.
waiting-for-ready =
    { $count ->
        [one] Waiting for one player to be ready.
       *[other] Waiting for { $count } players to be ready.
    }
private-hands = Private hands
private-hands-about = The exact board game: a curtain hides each hand until its owner lifts it and the rest look away.
open-table = Open table
open-table-about = Quicker, and nobody looks away: hands are shown, but not which card goes face down.
quicker = Quicker
gets-private-hands = Private hands: a curtain falls whenever the turn to plan passes to another person, and the others look away.
pads-could-open = You have pads: choose Open table, and whoever holds one plays without the curtain.
pads-would-help = With a pad each at an open table, nobody would have to.
gets-open-table = Open table: hands are shown to all, but not which card goes face down.
nobody-gets-curtain = Such a card is picked on your pad, out of sight, so nobody has to look away.
keyboard-gets-curtain = Only a pad can pick one unseen, so whoever plays on the keyboard still gets the curtain for secret choices.
duel-curtain = A curtain hides each hand.

## At the table

menu = Menu
menu-tip = Pause, take back, change seats or settings, or leave.
log = Log
log-tip = Everything that has happened, in words.
rules-tip = A short rulebook, with pictures.
speed = Speed
speed-tip = How fast the plan plays out. It never changes what happens.
speed-times = { $times }×
speed-instant = Instant
hurry = Hurry
skip = Skip
look = Look around
looking = Move about to have anything explained. Press again to go back to the game.
hint = Hint
hint-thinking = Thinking
hint-says = Legend suggests: { $choice }. It rates your chance of winning at { $chance }.
paused = Paused
resume = Resume
peek = Look in private
take-back = Take back a choice
taken-back = Taken back. This game now counts as assisted.
save-and-leave = Save and leave
to-title = Title screen
rematch = Rematch
watch-replay = Watch replay
real-game = Play a real game
tally =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
curtain-title = { $who }, it's you
curtain-text = Everyone else: look away until the curtain falls again.
curtain-lift = Lift it
cards = Cards
cards-about = In hand: { $hand }. In the deck: { $deck }.
discards = Discards: { $cards }.
in-hand = Holding: { $cards }.
choice-discard = Discard { $card }
log-played-unseen = { $who } plays a card face down.
log-reshuffled = { $who }: the discards are shuffled into a new deck.
page-basics = The game in short

## Seats

seats = Seats
seats-help = Hand a seat to a bot with the arrows, or take it with the device in your hand.
take-seat = Take this seat
share-device = Share my pad
hand-to-bot = Let a bot play
claim-title = Take your seats
claim-text = Who plays { $who }? Press on a free pad, or on the keyboard.
pad-lost = A pad has dropped out
pad-lost-text = { $who } has no pad. Plug it in again, or press on a free pad or the keyboard. Nothing is lost.

## Settings

language = Language
music = Music
effects = Effects
interface-size = Interface size
full-screen = Full screen
mute = Mute
rumble = Rumble
reduced-motion = Reduced motion
toggle-holds = Press to toggle instead of holding
controls = Controls
controls-help = Choose a button to change it. If the new one is taken, the two swap, so nothing is ever left without one.
controls-press = Press the new button for: { $control }. Esc, a click or another device cancels.
controls-reset = Reset all
pads = Pads
no-pads = No pad is connected.
pads-help = The one last pressed is lit. Switch off any that drifts, or that is no pad at all.
pad-switch-off = Switch off
pad-switch-on = Switch on
control-up = Up
control-down = Down
control-left = Left
control-right = Right
control-confirm = Confirm, or hurry
control-back = Back
control-pause = Pause
control-hint = Hint
control-look = Look around
control-log = Log
control-speed = Change speed
control-skip = Skip
control-flip = Ghost's card up or down
control-partner = Second bandit (open table)
key-enter = Enter
key-space = Space
key-shift = Shift

## Saves, replays and statistics

no-saves = No unfinished games. A game saves itself after every choice.
no-replays = No replays yet. Every finished game is kept here.
kept-in = The files are in { $folder }
won-by = won by { $who }
delete = Delete
delete-sure = Really?
replay = Replay
replay-round-back = Back a round
replay-card-back = Back a card
replay-play = Play or pause
replay-card-on = Forward a card
replay-round-on = Forward a round
sees-everything = Showing everything
sees-table = As onlookers saw it
sees-seat = As { $who }
play-on = Play on from here
older-rules = This game was begun under older rules, so its choices cannot be played through again.
wins-as = Wins as
wins-against = Wins, by the strongest bot at the table
won-of = { $won } of { $played }
games-played = Games finished: { $count }, of them assisted: { $assisted }.
best-haul = Best haul
haul-assisted = { $money }, assisted
no-haul = None yet
results-unread =
    { $count ->
        [one] One result could not be read.
       *[other] { $count } results could not be read.
    }
review = Review
review-working = Legend is going over the game.
review-chart = Each player's chance of winning, from the first choice to the last
review-slips = { $who }: the costliest decisions, judged on what was known then
review-flawless = { $who }: no decision cost anything worth a mention.
review-slip = { $when }. Chosen: { $chosen }. Better: { $better }. Chance lost: { $cost }.

## Trouble with files

file-trouble = Trouble with a file
cannot-open = This file could not be opened. It has been left as it is.
cannot-delete = This game could not be deleted.
cannot-save = This file could not be written. Play goes on, but nothing is saved until the disk takes files again.
unsaved-title = This game is not saved
unsaved-text = What was played since the last save will be lost if you go on. Make room on the disk and try again, or stay at the table.
unsaved-stay = Stay
unsaved-retry = Try again
unsaved-go-on = Go on unsaved
fell-back = The latest save is damaged, so the game goes on from the one before. The damaged file has been left as it is.
settings-unread = Some settings could not be read, and are back to their usual values. A copy of the file is beside it.
flaw-io = The system says: { $detail }
flaw-too-large = It is over 4 MB, far larger than any of our files.
flaw-too-deep = It is nested far deeper than any of our files.
flaw-cut-short = It is cut short.
flaw-not-a-record = It is not a game record.
flaw-newer = It comes from a newer version of the game.
flaw-damaged = It is damaged ({ $detail }).
flaw-illegal = It is not a legal game: its cards, loot or choices do not add up.
flaw-illegal-choice = It is not a legal game: choice { $number } cannot have gone as written.
flaw-missing = It is damaged at line { $line }: "{ $word }" is missing.
flaw-repeated = It is damaged at line { $line }: "{ $word }" is there twice.
flaw-unknown = It is damaged at line { $line }: "{ $word }" means nothing there.
flaw-unreadable = It is damaged at line { $line }, which cannot be read.
flaw-newer-format = It comes from a newer version of the game. Its format is { $found }, and this version reads up to { $ours }.
flaw-newer-rules = It comes from a newer version of the game. Its rules are version { $found }, and these are version { $ours }.
flaw-disk-full = There is no room left on the disk.
flaw-forbidden = The system does not allow it.
flaw-not-found = There is no such file.
flaw-is-folder = It is a folder, not a file.
flaw-no-folder = There is a file where its folder should be.
flaw-busy = It is in use, perhaps by another copy of the game.
unsaved = Not saved
unsaved-about = The game keeps trying, and this mark goes once it is saved.
