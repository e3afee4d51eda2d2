chapter-tuco = Vierzig Maultiere

tuco-1 = Der Nachbar von oben
tuco-1-a = Drei Generationen lang brachte Tucos Familie Fracht über den Pass. Dann kaufte die Meridian-Linie ihn, zäunte ihn ein und pfändete vierzig Maultiere.
tuco-1-b = Wohin sie kamen, stand in einem der Bücher. Aber das habe ich verbrannt, und die Sprechstunde kostet zehn Dollar. Hier unten bin ich sicher, das Dach ist solide.
tuco-1-c = Die Bretter dafür haben wir geliefert. Halbzöllige Kiefer, als Eiche berechnet. Da schieße ich durch, nach unten wie nach oben. Soll ich dreimal klopfen?
tuco-1-tip = Feuere, wenn du genau über oder unter Doc stehst. Feuern hast du zweimal pro Runde, also folge ihm, wenn er weitergeht.

tuco-2 = Futtergeld
tuco-2-a = Die Linie berechnet mir das Heu. Für meine eigenen Maultiere! Tausend Dollar bis Sonntag, sonst werden sie verkauft.
tuco-2-b = So ein Zufall. Die Schützenprämie ist auch tausend. Kriegt, wer am meisten geschossen hat. Ich hatte schon zwei vor dem Frühstück.
tuco-2-c = Fürs Protokoll: Ein Schuss zählt nur mit Ziel, und bei Gleichstand kassieren beide. Ich habe die Regel nicht gemacht. Ich nehme sie nur übel.
tuco-2-d = Also sechs Kugeln, und keine zu viel. Gut, dass ich eine Richtung mehr zum Schießen habe als du.
tuco-2-tip = Triff in jeder Runde mit beiden Feuern-Karten: Sechs Schüsse überbietet keiner. Durchs Dach triffst du, ohne dass man zurückschießt.

tuco-3 = Immer bergab
tuco-3-a = War das dein Heugeld? Es lag einfach so in einer verschlossenen Kiste herum. Das hätte jeder nehmen können.
tuco-3-b = Der Zug kippt über die Passhöhe und nimmt Fahrt auf. Bei Volldampf sind alle zweimal in Folge dran.
tuco-3-c = Ich hatte mal ein Maultier wie dich. Duquesa. Hinlaufen und zupacken, in einem Zug, ohne Lücke zum Nachdenken. Beim zweiten Mal rückte sie das Heu raus.
tuco-3-d = So was Nettes hat mir das ganze Jahr noch keiner gesagt. Tschüss.
tuco-3-tip = Leg bei Volldampf Laufen und Schlagen direkt nacheinander, dann entwischt sie nicht. Schnapp dir die Kiste vor ihr, und behalte sie.

tuco-4 = Privatvorstellung
tuco-4-a = Ja, ich weiß, in welchem Zug deine Maultiere sind. Sechs davon habe ich für den zweiten Akt gebucht. Triff mich zweimal, und du kriegst den Fahrplan.
tuco-4-b = Ich muss dich warnen: Solange ich auch in der Schusslinie bin, kriege ich die Kugel. Das war nicht abgemacht. Ich war zum Essen eingeladen.
tuco-4-c = Profi-Decks: Zwischen den Runden wird nicht gemischt. Was du behältst, bleibt auf der Hand. Was du legst, ist weg, bis das Deck leer ist.
tuco-4-d = Drei Kugeln. Ich kann eine Karte den ganzen Tag halten. Ich hab mal zwei Tage gewartet, bis ein Maultier eine Brücke fertig angeguckt hatte.
tuco-4-tip = Feuere nur, wenn Belle dein einziges Ziel sein wird, etwa allein unter deinen Füßen. Bis dahin behältst du Feuern auf der Hand.

tuco-5 = Geliehene Kugeln
tuco-5-a = Die Linie bezahlt mich dafür, dass du nicht mehr nach Maultieren fragst. Und deine letzten Patronen hast du angeblich gegen Hafer getauscht.
tuco-5-b = Ich habe seit Dienstag nicht geschlafen. Nach jeder Runde schieße ich auf alles, was auf meinem Dach ist, und gehe einen Wagen zurück. Reizt mich nicht.
tuco-5-c = Wen er hochscheucht, der kriegt also eine Kugel fürs Raufgehen und eine fürs Bleiben. Großmutter sagte: Tritt nie selbst, wenn du weißt, wo das Maultier steht.
tuco-5-tip = Hetz den Marshal spät in der Runde auf Django. Der flieht auf dessen Dach und wird am Rundenende noch einmal getroffen. Halte Abstand zu beiden.

tuco-6 = Der letzte Treck
tuco-6-a = Vierzig Maultiere fahren im Nachtzug zu den Minen der Linie. Voraus liegen ein Schwenkarm, eine Weiche und ein altes Gleis, das heim zum Pass führt.
tuco-6-b = Solange ich an Bord bin, holst du kein einziges Maultier aus diesem Zug.
tuco-6-c = Ich nehme ja den ganzen Zug. Du musst nur auf irgendeinem Dach sein, wenn der Arm kommt. Der fegt dich auf den letzten Wagen, und dessen Bolzen ist locker.
tuco-6-d = Ich bin in der Lok und gedenke zu bleiben. Das sage ich jedes Mal. Es wäre schön, wenn es einmal stimmte.
tuco-6-tip = Eine Marshal-Karte kann die Lok räumen und Django zugleich aufs Dach jagen. Sei drinnen, bevor der Schwenkarm kommt.
