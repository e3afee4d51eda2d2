## The campaign

campaign = Campaign
stars =
    { $count ->
        [0] 36 missions
        [one] One star
       *[other] { $count } stars
    }
chapter-stop = { $chapter } · { $number }
mission-locked = Finish the mission before this one first.
mission-won = Mission accomplished!
mission-lost = The plan went wrong
mission-next = Next mission
retry = Retry
retry-tip = Start this mission again at once. It is also in the menu.
briefing = Briefing
story-skip = Skip the story
rounds-ahead = Rounds: { $rounds }
goals-about = The goal earns one star. Each of the others counts only if you reach the goal too, and may come from a different attempt.
hint-says-goal = For the goal, Legend suggests: { $choice }. It got there in { $chance } of its tries.
to-map = Map
to-puzzles = Puzzles
to-duels = Lessons
duel-missions = Lessons and challenges
duel-lesson = Lesson
duel-challenge = Challenge { $number }

## Prizes

wardrobe = Wardrobe
wardrobe-about = Stars buy hats for your bandit and paint for the locomotive. Choose one again to take it off.
prize-next =
    { $count ->
        [one] One more star unlocks: { $prize }
       *[other] { $count } more stars unlock: { $prize }
    }
prize-unlocked = New in the wardrobe: { $prize }
prizes-all = Every star on the line is yours.
prize-bowler = Bowler
prize-sombrero = Sombrero
prize-bonnet = Bonnet
prize-coonskin = Coonskin cap
prize-conductor = Conductor's cap
prize-ten-gallon = Ten-gallon hat
prize-top-hat = Top hat
prize-crown = Crown
prize-crimson = Crimson livery
prize-midnight = Midnight livery
prize-circus = Circus livery
prize-silver = Silver livery
prize-gold = Gold livery

## Puzzles

daily-puzzle = Daily puzzle
puzzle-waiting = Today's is waiting
puzzle-of = The puzzle of { $date }
puzzle-practice-at = Practice, level { $level }
puzzle-level = Level { $level } of 7
puzzle-about = One round, with every card face up. Exactly one plan reaches the goal. Monday's is the easiest, and Sunday's the hardest.
puzzle-done = Solved! There is a new one tomorrow.
puzzle-play = Solve today's puzzle
puzzle-again = Play it again
puzzle-share = Copy the result
puzzle-copied = Copied, with no spoilers
puzzle-line =
    Colt Express { $date }, level { $level }/7: { $marks } { $tries ->
        [one] first try
       *[other] { $tries } tries
    }
puzzle-archive = Archive
puzzle-practice = Endless practice, by level
puzzle-solved-count = { $count } solved
puzzle-another = Another one
puzzle-ask = { $who }, fill the gaps
puzzle-rules = One plan works. Powers count. Rivals aim their cards against you, and yours are aimed as well as can be.
puzzle-undo = Take a card back
puzzle-ready = Every gap is filled. Set the pile rolling, or change a card.
puzzle-roll = Roll!
puzzle-won = Solved!
puzzle-lost = That is not the plan
puzzle-in-place =
    { $count ->
        [0] None of your { $gaps } cards was in its right place.
        [one] One of your { $gaps } cards was in its right place.
       *[other] { $count } of your { $gaps } cards were in their right places.
    }
streak =
    { $count ->
        [0] No streak yet
        [one] Streak: one day
       *[other] Streak: { $count } days
    }
streak-best = Best: { $count }

## The progress file

progress-backup = Your stars and puzzles have been restored from their backup, since this file is damaged.
progress-lost = Your stars and puzzles could not be read. The damaged file will be kept beside the new one.
progress-unread = Your stars and puzzles could not be read, and nothing will be written over them.
progress-unsaved = Your progress could not be saved. It will be tried again after your next mission.

## Expert decks, in the rules

page-expert = Expert decks
rule-expert-deal = A round's hand
rule-expert-deal-about = You keep what you held, and draw back up to six; Doc draws up to seven. Only when your deck runs out are the discards shuffled into a new one.
rule-expert-keep = Keep or discard
rule-expert-keep-about = When the planning is over, discard any cards that you do not want next round. The cards that you played are discarded as they resolve.
rule-expert-bullets = Bullets
rule-expert-bullets-about = A bullet goes on top of your deck, so it is the next card that you draw. Bullets in your hand are discarded after the planning.
