## The Guardians' lesson. A task's "-why" is shown when the player tries something else.

malpaso-1 = Die Stellung halten
malpaso-1-a = Morgengrauen an der Los-Quantos-Brücke. Dahinter liegt Malpaso, davor wirbelt General Mapache Staub auf.
malpaso-1-b = Ein Pfaffe und vier Dörfler? Aus dem Weg, Padre. Ich will in Malpaso frühstücken.
malpaso-1-c = Die Armee ist unterwegs. Wir müssen ihn nicht besiegen, Freunde. Wir müssen nur durchhalten.
malpaso-1-page-goal = Du führst die Wächter. Mapache siegt, wenn er alle tötet. Du siegst, wenn die Armee kommt oder du bis zum Ende der Mine durchhältst, dem letzten Schauplatz. Heute fehlen der Armee drei Schritte.
malpaso-1-page-firepower = Jeden Zug ziehst du zwei Karten und spielst beliebig viele. Eine Karte mit Feuerkraft bleibt am Schauplatz und zählt zu deiner Summe. Mapache hat bisher 1, du nichts.
malpaso-1-task-gun = Spiel den Revolver: Er bringt 2 Feuerkraft.
malpaso-1-task-gun-why = Du brauchst Feuerkraft, und die hat nur der Revolver.
malpaso-1-page-attack = Jetzt spielt Mapache seine Karten, dann greift er an. Ist seine Summe höher als deine, stirbt ein Wächter. Ist sie gleich oder niedriger, hält die Stellung.
malpaso-1-task-end = Du führst 2 zu 1. Beende deinen Zug.
malpaso-1-task-end-why = Was du nicht spielst, behältst du, und die Karte brauchst du noch. Beende den Zug.
malpaso-1-page-held = Mit dem zweiten Streuner stand es 2 gegen 2, und Gleichstand reicht dir. Nach jedem Zug, in dem Mapache niemanden tötet, rückt die Armee einen Schritt näher. Noch zwei.
malpaso-1-page-flag = Die Flagge zeigt, wo gekämpft wird, und rückt zu Beginn deines Zuges ein Feld vor. Manche Felder bringen Rekruten: Eben ist Paloma Reyes zu euch gestoßen.
malpaso-1-page-cost = Stärkere Karten haben einen Preis: Du wirfst dafür andere Handkarten ab. Der Repetierer bringt 3 Feuerkraft und kostet eine Karte.
malpaso-1-task-rifle = Es kommen mehr Banditen. Spiel den Repetierer.
malpaso-1-task-rifle-why = Bei 2 gegen 2 bricht schon ein weiterer Bandit durch. Spiel den Repetierer.
malpaso-1-task-pay = Bezahl das Gewehr: Wirf den Ziegenpfad ab.
malpaso-1-task-pay-why = Jede Karte taugt zum Bezahlen, und der Ziegenpfad fehlt dir am wenigsten.
malpaso-1-task-wait = Deine 2 und 3 ergeben 5, gegen seine 2. Beende deinen Zug.
malpaso-1-task-wait-why = Mehr Feuerkraft hast du nicht. Beende deinen Zug.
malpaso-1-page-victim = Zwei Söldner und ein Brennender Karren machten aus seiner 2 eine 7, gegen deine 5. Also stirbt ein Wächter, immer der mit dem niedrigsten Rang. Bei gleichem Rang wählst du: Mateo oder Eli.
malpaso-1-task-victim = Manche Wächter hinterlassen dir etwas. Wähl Eli, dann ziehst du eine Karte.
malpaso-1-task-victim-why = Mateos Tod brächte dir nichts. Elis bringt eine Karte, die du brauchst.
malpaso-1-page-fallen = Ein Angriff tötet einen Wächter, egal wie groß der Vorsprung ist. Doch weil jemand starb, rückt die Armee nicht vor: Es bleibt bei zwei Schritten.
malpaso-1-page-blocker = Du hast an jedem Schauplatz drei Plätze für Karten, Mapache beliebig viele. Sein Brennender Karren ist eine Sperre: Er belegt deinen dritten Platz. Eine neue Waffe könnte nur eine alte ersetzen.
malpaso-1-page-keg = Doch Eli hat dir Dynamit hinterlassen. Manche Karten zeigen Fässer: Wirf zwei Fässer ab, und die Brücke fliegt samt allen Banditen in die Luft. Das geht einmal, später in der Mine sooft du zahlen kannst.
malpaso-1-task-blast = Vier Banditen stehen auf den Planken. Spreng die Brücke!
malpaso-1-task-blast-why = Nur die Sprengung erwischt alle vier auf einmal. Wähl „Brücke sprengen“.
malpaso-1-task-keg = Wirf das Pulverfass ab: Es zeigt die beiden Fässer, die du brauchst.
malpaso-1-task-keg-why = Das Pulverfass ist deine einzige Karte mit Fässern.
malpaso-1-task-dust = Seine Banditen sind fort, deine Waffen noch da. Beende deinen Zug.
malpaso-1-task-dust-why = Es steht 5 gegen 0, also spar deine Karten. Beende den Zug.
malpaso-1-page-held-again = Mapache musste von vorn anfangen, und ein Söldner brachte nur 2 gegen deine 5. Niemand starb, also reitet die Armee weiter. Noch ein Schritt.
malpaso-1-page-field = Die Flagge ist zum nächsten Schauplatz gezogen, nach Malpaso, und beide Seiten lassen ihre Karten zurück. Die Mauern geben dir 1 Abwehr dazu, aber du hast keine Waffe auf der Hand.
malpaso-1-page-grit = Kannst du einen Angriff nicht stoppen, kannst du ihn doch überstehen. Ein Wächter mit Mumm verliert nur den statt des Lebens. Der Notverband verleiht Mumm und wird dann abgeworfen.
malpaso-1-task-dressing = Spiel den Notverband.
malpaso-1-task-dressing-why = Deine 1 wird nicht halten, und nur Mumm rettet ein Leben. Spiel den Notverband.
malpaso-1-task-pay-again = Auch er kostet eine Karte. Wirf den Ziegenpfad ab.
malpaso-1-task-pay-again-why = Du hast es nicht eilig, diese Mauern zu verlassen. Wirf den Ziegenpfad ab.
malpaso-1-task-grit = Gib Mateo Cruz den Mumm, denn er stürbe als Nächster.
malpaso-1-task-grit-why = Den niedrigsten Rang trifft es zuerst, und den hat Mateo.
malpaso-1-task-brace = Mateo ist bereit. Beende deinen Zug.
malpaso-1-task-brace-why = Nichts auf deiner Hand hält den Angriff auf. Beende deinen Zug.
malpaso-1-page-spared = Seine 2 schlug deine 1, doch Mateo verlor nur seinen Mumm. Für die Armee zählt das trotzdem als Tod: Ihr fehlt weiter ein Schritt.
malpaso-1-page-alone = Jetzt liegt es an dir: Wehr noch einen Angriff ab, dann ist die Armee da. Plan Reserve ein, denn Mapache spielt nach dir. Der Schwere Hammer räumt seine neue Sperre. Hol dir notfalls einen Tipp.

## Mapache's lesson

malpaso-2 = Der General am Zug
malpaso-2-a = Malpaso steht vor dem Fall. Die letzten Verteidiger weichen zur alten Silbermine zurück.
malpaso-2-b = Die Mine hat einen zweiten Ausgang, General. Und die Armee hat gute Pferde.
malpaso-2-c = Dann beeile ich mich eben. Her mit der Gatling!
malpaso-2-page-goal = Du bist Mapache und siegst, wenn du alle fünf Wächter tötest. Die Zeit läuft gegen dich: Sie siegen, wenn die Armee kommt oder Padre Esteban das Ende der Mine erlebt.
malpaso-2-page-firepower = Jeden Zug ziehst du zwei Karten, spielst beliebig viele und greifst an. Zum Töten brauchen deine Banditen mehr Feuerkraft als die Wächter. Die haben 3: 2 vom Revolver und 1 von Malpasos Mauern.
malpaso-2-task-gun = Spiel den Söldner: Er bringt 2 Feuerkraft.
malpaso-2-task-gun-why = Fang mit dem Banditen an, der nichts kostet: dem Söldner.
malpaso-2-page-cost = 2 reicht nicht. Stärkere Karten haben einen Preis: Du wirfst dafür andere Handkarten ab. Der Desperado bringt 3 Feuerkraft und kostet eine Karte.
malpaso-2-task-rider = Spiel den Desperado.
malpaso-2-task-rider-why = Du musst die 3 übertreffen, und das schaffst du nur mit dem Desperado.
malpaso-2-task-pay = Bezahl ihn: Wirf den Ausbruch ab.
malpaso-2-task-pay-why = „Draht kappen“ zeigt eine Kugel, die du in der Mine brauchst. Wirf den Ausbruch ab.
malpaso-2-task-attack = Deine 2 und 3 ergeben 5, gegen ihre 3. Beende den Zug, um anzugreifen.
malpaso-2-task-attack-why = Das genügt, und was du nicht spielst, behältst du. Beende deinen Zug.
malpaso-2-page-killed = 5 gegen 3, und Mateo fällt. Ein Angriff tötet einen Wächter, egal wie groß der Vorsprung ist, und immer den mit dem niedrigsten Rang. Padre Esteban kommt also zuletzt.
malpaso-2-page-field = Die Flagge zeigt, wo gekämpft wird, und rückt jeden Zug ein Feld vor. Nun steht sie in der Mine, einem neuen Schauplatz, und alle Karten bleiben zurück. Die Wächter haben schon wieder 3.
malpaso-2-task-veteran = Bau neu auf: Spiel den Alten Haudegen.
malpaso-2-task-veteran-why = Der Alte Haudegen ist dein einziger Bandit auf der Hand. Spiel ihn zuerst.
malpaso-2-page-blocker = Du darfst beliebig viele Banditen aufbieten, die Wächter haben nur drei Plätze, und zwei sind belegt. Eine Sperre füllt einen freien, dort passt keine Waffe mehr hin. Der Steinschlag hält zudem die Flagge einen Zug auf.
malpaso-2-task-block = Versperr ihren letzten Platz: Spiel den Steinschlag.
malpaso-2-task-block-why = Eine Sperre braucht einen freien Platz, und bald ist er weg. Spiel den Steinschlag.
malpaso-2-task-wait = Diesmal schlägt deine 2 ihre 3 nicht. Beende deinen Zug.
malpaso-2-task-wait-why = Die Karte bringt keine Feuerkraft, und ihre Kugel brauchst du noch. Beende den Zug.
malpaso-2-page-army = 2 gegen 3: Ihre Stellung hat gehalten. Nach jedem Zug, in dem du niemanden tötest, rückt die Armee einen Schritt näher. Noch drei solche Züge, und du verlierst.
malpaso-2-page-grit = Sie haben auf deinen Alten Haudegen geschossen, doch er hatte Mumm: Wer den hat, verliert nur ihn statt des Lebens. Auch einer der Wächter hat Mumm, Big Anders.
malpaso-2-task-more = Banditen bleiben von Zug zu Zug. Stell den Söldner dazu, das macht 4.
malpaso-2-task-more-why = Der Söldner genügt, und so verschwendest du keine Karte mit Kugeln.
malpaso-2-task-again = 4 gegen 3. Beende den Zug, um anzugreifen.
malpaso-2-task-again-why = Dieser Angriff kommt auch so durch. Spar deine Kugeln und beende den Zug.
malpaso-2-page-spared = 4 gegen 3 brach durch, doch Big Anders verlor nur seinen Mumm. Für die Armee zählt das trotzdem als Tod, sie rückt also nicht vor.
malpaso-2-page-keg = Dynamit! Für zwei Fässer fegen die Wächter all deine Banditen weg, ob mit Mumm oder ohne: einmal an der Brücke, in der Mine sooft sie zahlen können. Behalte also ein paar Banditen auf der Hand.
malpaso-2-page-gatling = Deine Antwort ist die Gatling, die nur in der Mine feuert. Manche Karten zeigen Kugeln, und jede abgeworfene Kugel tötet einen Wächter. Pro Zug aber höchstens einen je Bandit, den du hier hast.
malpaso-2-task-crew = Die Gatling braucht eine Mannschaft. Spiel den Söldner.
malpaso-2-task-crew-why = Ohne Banditen feuert die Gatling nicht. Fang mit dem Söldner an.
malpaso-2-task-second = Für zwei Treffer brauchst du zwei Banditen. Spiel die Vorhut.
malpaso-2-task-second-why = Mit einem Banditen töten zwei Kugeln nur einen. Spiel die Vorhut.
malpaso-2-task-gatling = Feuer die Gatling ab!
malpaso-2-task-gatling-why = Sie tötet, egal wie viel Feuerkraft die Wächter haben. Wähl die Gatling.
malpaso-2-task-feed = Lade sie mit der Kiste Munition, die zwei Kugeln zeigt.
malpaso-2-task-feed-why = Jetzt reicht die Mannschaft für zwei Kugeln. Wirf die Kiste Munition ab.
malpaso-2-task-done = Die Gatling hat je Bandit einmal gefeuert. Beende deinen Zug.
malpaso-2-task-done-why = Heb deine letzte Kugel für den nächsten Zug auf. Beende diesen.
malpaso-2-page-tie = 3 gegen 3: Gleichstand reicht den Wächtern, der Angriff ist gescheitert. Doch die Gatling hat in diesem Zug getötet, also rückt die Armee nicht vor.
malpaso-2-page-alone = Jetzt liegt es an dir. Zwei Wächter sind übrig, und zwei Züge, bis sie entkommen. Nutz die Gatling, den Angriff oder beides. Hol dir notfalls einen Tipp.

## The challenges. A "-tip" is shown after a failed attempt.

malpaso-3 = Hilferuf per Draht
malpaso-3-a = Fünf Schritte trennen die Armee von der Kirche, und die Tür hält noch zwei Züge. Aber der Telegraf geht noch.
malpaso-3-b = Telegrafiert ans Fort, und dann gleich noch einmal. Und einer hält mir diese Tür.
malpaso-3-tip = Zwei Telegramme bringen vier Schritte, der abgewehrte erste Angriff den fünften. Behalte für jedes Telegramm eine Karte zum Bezahlen.

malpaso-4 = Futter für die Gatling
malpaso-4-a = Sechs Wächter trennen noch zwei Züge vom Tageslicht. Die Gatling steht bereit, mit einem einzigen Banditen daran.
malpaso-4-b = Wer Patronen hat, gibt sie her. Wer keine hat, kurbelt!
malpaso-4-tip = Spiel erst die Banditen ohne Kugeln und lade die Gatling mit dem Rest. Fünf Kugeln reichen nicht: Auch ein Angriff muss töten.

malpaso-5 = Lasst sie kommen
malpaso-5-a = Schluss mit dem Geplänkel. Alle auf die Brücke, alle auf einmal!
malpaso-5-b = Wir haben ein Fass und eine Brücke. Haltet das Pulver trocken, bis die Planken knarren.
malpaso-5-tip = Den ersten Ansturm stoppt keine Waffe, aber die Weiße Fahne. Behalte das Pulverfass, um danach zu sprengen, und ein Gewehr für die Nachzügler.

malpaso-6 = Kein Platz zum Stehen
malpaso-6-a = Die Armee ist einen Schritt vor der Kirche. Ein einziger Zug ohne Toten, und die Belagerung ist vorbei.
malpaso-6-b = Wir haben Waffen genug für jedes Fenster.
malpaso-6-c = Dann sorge ich dafür, dass ihr keine Fenster habt.
malpaso-6-tip = Füll ihre beiden freien Plätze sofort mit Sperren, bevor die Waffen kommen. Mit drei Banditen wird die Vorhut stärker.

malpaso-7 = Durch die Finsternis
malpaso-7-a = Vier Züge Stollen liegen vor euch, und die Armee ist fern. Dahinter rollt etwas Schweres über die Schienen.
malpaso-7-b = Ihr seid fünf, Padre, und meine Kugeln reichen für mehr.
malpaso-7-c = Seine Gatling schießt nicht von allein. Zählt die Fässer und achtet auf die Stützbalken.
malpaso-7-tip = Die Gatling tötet einen je Bandit. Spar die Karten mit Fässern, um die Stollen zu sprengen, und wehr mit dem Rest die Angriffe ab.

malpaso-8 = Aus den Trümmern
malpaso-8-a = Sieben Wächter sind in die Mine gezogen und haben alles Pulver von Malpaso mitgenommen.
malpaso-8-b = Folg uns, und der Berg stürzt auf dich herab. Wenn es sein muss, zweimal.
malpaso-8-c = Dann schicke ich meine Leute eben dreimal hinein.
malpaso-8-tip = Sie können zweimal sprengen. Feuere, solange die Mannschaft steht, vergeude keine Kugel und behalte Banditen für die Zeit nach jeder Sprengung.
