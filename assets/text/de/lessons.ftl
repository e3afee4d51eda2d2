## The tutorial. A task's "-why" is shown when the player tries something else.

tutor-welcome = Howdy, Doc. Du bist der mit dem Zylinder im letzten Wagen, Tuco steht einen Wagen weiter. Der Zug ist voller Beute, und wer ihn am reichsten verlässt, gewinnt.
tutor-plan = Jede Runde hat zwei Hälften. Erst plant ihr beide und legt Karten auf einen Stapel. Solange rührt sich niemand.
task-rob = Am Boden deines Wagens liegt Beute. Hol dir was: Spiel Rauben.
task-rob-why = Das hat Zeit. Du stehst auf Beute, also fang mit Rauben an.
tutor-pile = Der Stapel liegt oben links und läuft von links nach rechts ab. Auch Tuco hat Rauben gelegt. Er kann in den Nachbarwagen schießen, also in deinen.
task-climb = Raus aus der Schusslinie: Spiel Klettern.
task-climb-why = Tuco trifft in deinen Wagen, aber nicht aufs Dach. Spiel Klettern.
tutor-resolve = Die Planung ist vorbei, jetzt läuft der Stapel ab. Die Einzelheiten wählst du erst, wenn die Karte dran ist.
task-jewel = Eine Börse enthält 250 bis 500 $. Ein Juwel bringt immer 500 $: Nimm es.
task-jewel-why = Viele Börsen enthalten nur 250 $. Das Juwel ist eine Bank.
tutor-missed = Tuco hat dorthin gefeuert, wo du eben warst: Karte vergeudet. Darum geht es: Ein Plan muss zum Zug passen, wie er sein wird, nicht wie er ist.
tutor-preview = Tuco will gleich klettern. Deine Karten rechnen den Stapel für dich durch und zeigen, ob ein Erfolg sicher oder möglich ist oder nie eintritt.
task-fire = Ist deine Karte dran, steht er ohne Deckung auf dem Dach. Spiel Feuern.
task-fire-why = Schau auf Feuern: Die Karte findet sicher ein Ziel.
tutor-roofs = Er wird zurückschießen, zum Ausweichen ist es zu spät. Aber oben bist du schnell: Laufen bringt dich bis zu drei Wagen weit, innen nur einen.
task-move = Ran an ihn: Spiel Laufen.
task-move-why = Um ihn nächste Runde zu schlagen, musst du zu ihm. Spiel Laufen.
task-close-in = Die hellen Stellen kannst du erreichen. Lauf zu Tuco aufs Dach.
task-close-in-why = So läufst du an ihm vorbei. Wähl das Dach, auf dem Tuco steht.
tutor-bullets = Hier stirbt niemand, aber seine Kugel ist nun eine Karte in deinem Deck, und du hast sie gezogen. Sie kann nichts und verdrängt eine gute. Und wer am meisten schießt, erhält 1000 $.
task-punch = Ein Hieb, und die Beute fällt, das Opfer fliegt. Spiel Schlagen.
task-punch-why = Du stehst neben ihm, und er hat Börsen dabei. Spiel Schlagen.
tutor-draw = Keine guten Karten? Statt eine zu legen, darfst du immer auch drei neue ziehen.
task-draw = Gleich die Kugel aus: Wähl „3 ziehen“.
task-draw-why = Probier einmal „3 ziehen“. Zum Legen bleiben noch zwei Etappen.
tutor-marshal = Der Mann mit dem Stern ist der Marshal. Er bewacht eine Geldkiste mit 1000 $. Wer ihm innen begegnet, kriegt eine Kugel und flieht aufs Dach. Mit seiner Karte bewegst du ihn.
task-marshal = Lock ihn von der Geldkiste weg: Spiel Marshal.
task-marshal-why = Solange er sie bewacht, ist die Geldkiste sicher. Spiel Marshal.
tutor-tunnel = Ein Tunnel! Die Schilder oben zeigen die Etappen der Runde. Im Tunnel wird verdeckt gelegt, deine Gegner müssen also raten.
task-tunnel = Tucos Börse wird vor dir liegen. Spiel heimlich Rauben.
task-tunnel-why = Nach deinem Hieb liegt hier eine Börse. Heb sie mit Rauben auf.
task-push = Tucos nächste Karte ist Klettern, und er kann nicht anders. Schick ihn zur Lok, genau über den Marshal.
task-push-why = Dort hinten stiege er zur Beute hinab. Schick ihn nach vorn, über den Marshal.
tutor-caught = Was möglich ist, muss getan werden. Also stieg er hinab, dem Gesetz in die Arme. Fremde Pläne zu durchkreuzen ist so gut wie ein eigener.
tutor-alone = Die letzte Runde gehört dir. Achte auf das Ereignis oben: Es kommt, wenn der Stapel durch ist. Hol dir einen Tipp, wenn du festsitzt. Viel Glück!

## A first game with gangs

gang-two = Diesmal gibt es Banden: Du spielst zwei Banditen, ihre Beute zählt zusammen. Vorsicht, sie können einander treffen und schlagen.
gang-place = Einer beginnt im letzten Wagen, der andere im Wagen davor. Jede Bande wählt geheim.
gang-pick = Die beiden teilen sich ein Deck. Jede Runde suchst du dir erst eine Karte aus und ziehst dann den Rest.
gang-plan = Du hältst Karten von beiden. Eine Karte gilt nur für den, dessen Gesicht sie zeigt.
gang-cover = Feuerschutz! Legst du bei freier Fahrt offen Feuern, darf sofort eine Karte deines anderen Banditen folgen.

## A first turn at Malpaso

duel-goal = Die Wächter trotzen General Mapache an sechs Schauplätzen. Er siegt, wenn er alle tötet. Sie siegen, wenn sie durchhalten, bis die Armee kommt oder die Mine endet.
duel-poker = Poker entscheidet, in wessen Stadt der Kampf beginnt. Beide legen verdeckt eine Karte; wer zuerst zwei Hände holt, gewinnt. Betrug schlägt Zahlen, Anklage schlägt Betrug, Zahlen schlagen Anklage.
duel-bonus = Eine Karte mit Stern bringt ihren Bonus, ob sie gewinnt oder nicht. Auch eine schwache kann sich also lohnen.
duel-field = Die Reihe oben zeigt die Schauplätze. Die Flagge rückt jeden Zug ein Feld vor; verlässt sie einen Schauplatz, bleiben die Karten zurück. Die zwei großen Zahlen sind die Feuerkraft beider Seiten hier.
duel-guardians = Mapache greift am Ende jedes seiner Züge an. Ist seine Zahl höher als deine, stirbt dein rangniedrigster Wächter. Du hast drei Plätze je Schauplatz, also setz deine Karten dort ein, wo es zählt.
duel-mapache = Du greifst am Ende jedes deiner Züge an. Ist deine Zahl höher, stirbt der rangniedrigste Wächter. Du darfst beliebig viele Banditen aufbieten.
duel-army = In jedem Zug, in dem Mapache niemanden tötet, rückt die Armee auf der Leiste ganz oben einen Schritt näher.
duel-play = Spiel beliebig viele Karten und beende dann den Zug. Die Zahl auf einer Karte ist ihre Feuerkraft, Zeichen oben rechts sind ihr Preis in anderen Karten. Du ziehst zwei pro Zug und behältst, was du sparst.
duel-cost = Diese Karte kostet etwas. Wähl, welche anderen Karten du dafür abwirfst.
