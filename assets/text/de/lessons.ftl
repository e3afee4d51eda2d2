## The tutorial. A task's "-why" is shown when the player tries something else.

tutor-welcome = Howdy, Doc. Du bist der mit dem Zylinder im letzten Wagen, Tuco steht einen Wagen weiter. Der Zug ist voller Beute, und wer ihn am reichsten verlässt, gewinnt.
tutor-plan = Jede Runde hat zwei Hälften. Erst plant ihr und legt Karten auf einen Stapel; noch rührt sich niemand. Jeder Bandit hat ein Talent: Du hältst sieben Karten auf der Hand, die anderen nur sechs.
task-rob = Am Boden deines Wagens liegt Beute. Hol dir was: Spiel Rauben.
task-rob-why = Das hat Zeit. Du stehst auf Beute, also fang mit Rauben an.
tutor-pile = Der Stapel liegt oben links und läuft von links nach rechts ab. Auch Tuco hat Rauben gelegt. Er kann in den Nachbarwagen schießen, also in deinen.
task-climb = Raus aus der Schusslinie: Spiel Klettern.
task-climb-why = Tuco trifft in deinen Wagen, aber nicht aufs Dach. Spiel Klettern.
tutor-resolve = Die Planung ist vorbei, jetzt läuft der Stapel ab. Die Einzelheiten wählst du erst, wenn die Karte dran ist. Was möglich ist, muss auch getan werden.
task-jewel = Eine Börse enthält 250 bis 500 $. Ein Juwel bringt immer 500 $: Nimm es.
task-jewel-why = Viele Börsen enthalten nur 250 $. Das Juwel ist eine Bank.
tutor-plate = Das Juwel steht jetzt auf deiner Tafel. Jeder hat eine unter dem Zug: Sie zeigt Beute, Geld, die übrigen Kugeln im Revolver und die Wunden.
tutor-missed = Tuco hat dorthin gefeuert, wo du eben warst: Karte vergeudet. Darum geht es: Ein Plan muss zum Zug passen, wie er sein wird, nicht wie er ist.
tutor-roofs = Tuco greift schon wieder zu. Setz ihm über die Dächer nach, dort bist du schnell: Laufen bringt dich bis zu drei Wagen weit, innen nur einen.
task-move = Ran an ihn: Spiel Laufen.
task-move-why = An seine Börsen kommst du nur auf seinem Wagen. Spiel Laufen.
tutor-figures = Die blassen Figuren und Köpfe am Zug sind eine Vorschau: Sie zeigen, wo alle nach dem bisherigen Stapel stehen dürften. Tuco will klettern, du kannst ihn also auf seinem Dach abpassen.
tutor-steam = Die Schilder oben zeigen die Etappen der Runde, und diese heißt Volldampf: Alle sind zweimal in Folge dran. Tuco war schon. Zwischen deine beiden Karten kommt niemand.
task-punch = Ein Hieb, und die Beute fällt, das Opfer fliegt. Spiel Schlagen.
task-punch-why = Du wirst neben ihm stehen, und er hat Börsen dabei. Spiel Schlagen.
task-pick-up = Nun deine zweite Karte. Tucos Börse wird vor dir liegen: Spiel Rauben.
task-pick-up-why = Nach deinem Hieb liegt dort eine Börse. Heb sie mit Rauben auf.
tutor-preview = Auch deine Karten schauen voraus. Sie rechnen den Stapel für dich durch und zeigen, ob ein Erfolg sicher oder möglich ist oder nie eintritt.
task-fire = Ist deine Karte dran, steht er ohne Deckung auf dem Dach. Spiel Feuern.
task-fire-why = Schau auf Feuern: Die Karte findet sicher ein Ziel.
task-close-in = Die hellen Stellen kannst du erreichen. Lauf aufs Dach genau über Tuco.
task-close-in-why = So läufst du an ihm vorbei. Wähl das Dach von Tucos Wagen.
tutor-power = Autsch! Das ist Tucos Talent: Nur er schießt durch das Dach seines Wagens, nach oben wie nach unten. Der Treffer steht als Wunde auf deiner Tafel.
tutor-marshal = Der Mann mit dem Stern ist der Marshal. Er bewacht in der Lok eine Geldkiste mit 1000 $. Wer ihm innen begegnet, kriegt eine Kugel und flieht aufs Dach.
task-push = Du bestimmst, wo Tuco landet. Schick ihn zur Lok, genau über den Marshal.
task-push-why = Dort hinten könnte er zur Beute hinab. Schick ihn nach vorn, über den Marshal.
tutor-prize = Jetzt steht es eins zu eins. Wer am Ende am meisten geschossen hat, erhält die Schützenprämie von 1000 $, bei Gleichstand jeder in voller Höhe.
tutor-bullets = Hier stirbt niemand, aber Tucos Kugel ist nun eine Karte in deinem Deck, und du hast sie gezogen. Sie kann nichts und verdrängt eine gute.
tutor-draw = Keine guten Karten? Statt eine zu legen, darfst du immer auch drei neue ziehen.
task-draw = Gleich die Kugel aus: Wähl „3 ziehen“.
task-draw-why = Probier einmal „3 ziehen“. Zum Legen bleiben noch zwei Etappen.
tutor-switch = Diese Etappe ist ein Gleiswechsel: Der Startspieler beginnt, dann geht es andersherum. Zu zweit ändert das nichts, aber in großer Runde ist der Letzte plötzlich Zweiter.
task-lead = Mit einem zweiten Schuss führst du bei der Schützenprämie. Spiel Feuern.
task-lead-why = Noch steht er auf dem Nachbardach, und es geht um 1000 $. Spiel Feuern.
tutor-scheme = Lies Tucos Plan am Stapel ab: Mit seiner Marshal-Karte schickt er den Marshal einen Wagen weiter, dann steigt er zur Geldkiste hinab. Doch die Karte hast du auch.
tutor-tunnel = Und da kommt ein Tunnel! Im Tunnel wird verdeckt gelegt, deine Gegner müssen also raten.
task-marshal = Stell ihm im Dunkeln eine Falle: Spiel Marshal.
task-marshal-why = Gleich holt sich Tuco 1000 $, und der Marshal kann ihn stoppen. Spiel Marshal.
task-herd = Tuco steht schon an der Geldkiste. Schick den Marshal zurück in die Lok.
task-herd-why = So bliebe Tuco mit der Geldkiste allein. Wähl die Lok.
tutor-caught = Erwischt! Tuco kriegt eine Kugel und flieht aufs Dach, wo seine letzte Karte ins Leere greift. Fremde Pläne zu durchkreuzen ist so gut wie ein eigener.
tutor-alone = Die letzte Runde gehört dir. Achte auf das Ereignis oben: Es kommt, wenn der Stapel durch ist. Hol dir einen Tipp, wenn du festsitzt. Viel Glück!

## A first game with expert decks

expert-deck = Diesmal gibt es Profi-Decks: Zwischen den Runden wird nicht gemischt. Gespielte Karten kommen auf deine Ablage und kehren erst zurück, wenn dein Deck leer ist. Du spielst es also ganz durch.
expert-keep = Die Planung ist vorbei. Wirf einzeln ab, was du nicht brauchst, und behalte den Rest. Nächste Runde füllst du deine Hand nur auf: Jede behaltene Karte ist eine neue weniger.
expert-bullets = Eine Kugel, die dich trifft, kommt oben auf dein Deck: Du ziehst sie als Nächstes. Kugeln auf der Hand wandern nach der Planung auf die Ablage und kehren zurück, wenn sie gemischt wird.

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
duel-army = Nach jedem Zug, in dem Mapache niemanden tötet, rückt die Armee auf der Tafel der Wächter einen Schritt näher.
duel-play = Spiel beliebig viele Karten und beende dann den Zug. Die Zahl auf einer Karte ist ihre Feuerkraft, Zeichen oben rechts sind ihr Preis in anderen Karten. Du ziehst zwei pro Zug und behältst, was du sparst.
duel-cost = Eine Karte mit rotem Zeichen kostet andere Handkarten. Du wählst sie danach und kannst bis zur letzten alles zurücknehmen.
