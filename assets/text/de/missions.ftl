## The campaign

campaign = Kampagne
stars =
    { $count ->
        [0] 36 Missionen
        [one] Ein Stern
       *[other] { $count } Sterne
    }
chapter-stop = { $chapter } · { $number }
mission-locked = Schaff zuerst die Mission davor.
mission-won = Mission erfüllt!
mission-lost = Der Plan ging schief
mission-next = Nächste Mission
retry = Noch einmal
retry-tip = Beginnt diese Mission sofort von vorn. Das geht auch im Menü.
briefing = Auftrag
story-skip = Überspringen
rounds-ahead = Runden: { $rounds }
goals-about = Das Ziel bringt einen Stern. Die anderen zählen nur, wenn du auch das Ziel erreichst, und dürfen aus verschiedenen Versuchen stammen.
hint-says-goal = Fürs Ziel rät die Legende: { $choice }. Das gelang in { $chance } ihrer Versuche.
to-map = Landkarte
to-puzzles = Rätsel
to-duels = Lektionen
duel-missions = Lektionen und Aufgaben
duel-lesson = Lektion
duel-challenge = Aufgabe { $number }

## Prizes

wardrobe = Garderobe
wardrobe-about = Sterne bringen Hüte für deinen Banditen und Lack für die Lok. Wähl etwas noch einmal, um es abzulegen.
prize-next =
    { $count ->
        [one] Noch ein Stern bis: { $prize }
       *[other] Noch { $count } Sterne bis: { $prize }
    }
prize-unlocked = Neu in der Garderobe: { $prize }
prizes-all = Jeder Stern an der Strecke gehört dir.
prize-bowler = Melone
prize-sombrero = Sombrero
prize-bonnet = Haube
prize-coonskin = Fellmütze
prize-conductor = Dienstmütze
prize-ten-gallon = Cowboyhut
prize-top-hat = Zylinder
prize-crown = Krone
prize-crimson = Karminlack
prize-midnight = Mitternachtslack
prize-circus = Zirkuslack
prize-silver = Silberlack
prize-gold = Goldlack

## Puzzles

daily-puzzle = Tagesrätsel
puzzle-waiting = Das heutige wartet
puzzle-of = Das Rätsel vom { $date }
puzzle-practice-at = Übung, Stufe { $level }
puzzle-level = Stufe { $level } von 7
puzzle-about = Eine Runde, alle Karten liegen offen. Genau ein Plan erreicht das Ziel. Montags ist es am leichtesten, sonntags am schwersten.
puzzle-done = Gelöst! Morgen gibt es ein neues.
puzzle-play = Heutiges Rätsel lösen
puzzle-again = Noch einmal spielen
puzzle-share = Ergebnis kopieren
puzzle-copied = Kopiert, ohne Spoiler
puzzle-line =
    Colt Express { $date }, Stufe { $level }/7: { $marks } { $tries ->
        [one] im ersten Versuch
       *[other] { $tries } Versuche
    }
puzzle-archive = Archiv
puzzle-practice = Endlos üben, nach Stufe
puzzle-solved-count = { $count } gelöst
puzzle-another = Noch eins
puzzle-ask = { $who }, füll die Lücken
puzzle-rules = Ein Plan geht auf. Talente gelten. Rivalen zielen gegen dich, deine Karten zielen so gut es geht.
puzzle-undo = Karte zurücknehmen
puzzle-ready = Alle Lücken sind gefüllt. Lass den Stapel laufen oder tausch eine Karte.
puzzle-roll = Los!
puzzle-won = Gelöst!
puzzle-lost = Das ist nicht der Plan
puzzle-in-place =
    { $count ->
        [0] Keine deiner { $gaps } Karten lag an der richtigen Stelle.
        [one] Eine deiner { $gaps } Karten lag an der richtigen Stelle.
       *[other] { $count } deiner { $gaps } Karten lagen an der richtigen Stelle.
    }
streak =
    { $count ->
        [0] Noch keine Serie
        [one] Serie: ein Tag
       *[other] Serie: { $count } Tage
    }
streak-best = Rekord: { $count }

## The progress file

progress-backup = Deine Sterne und Rätsel wurden aus der Sicherung wiederhergestellt, weil diese Datei defekt ist.
progress-lost = Deine Sterne und Rätsel ließen sich nicht lesen. Die defekte Datei bleibt neben der neuen erhalten.
progress-unread = Deine Sterne und Rätsel ließen sich nicht lesen, und sie werden nicht überschrieben.
progress-unsaved = Dein Fortschritt ließ sich nicht speichern. Nach deiner nächsten Mission wird es erneut versucht.

## Expert decks, in the rules

page-expert = Profidecks
rule-expert-deal = Die Hand einer Runde
rule-expert-deal-about = Du behältst, was du hattest, und ziehst auf sechs nach, Doc auf sieben. Erst wenn dein Deck leer ist, wird die Ablage neu gemischt.
rule-expert-keep = Behalten oder abwerfen
rule-expert-keep-about = Wirf nach der Planung alle Karten ab, die du nächste Runde nicht willst. Gespielte Karten kommen nach ihrer Aktion auf die Ablage.
rule-expert-bullets = Kugeln
rule-expert-bullets-about = Eine Kugel kommt oben auf dein Deck, du ziehst sie also als Nächstes. Kugeln auf deiner Hand wirfst du nach der Planung ab.
