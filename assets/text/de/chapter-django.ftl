chapter-django = Elf Tunnel auf Pump

django-1 = Erste Mahnung
django-1-a = Elf Tunnel hat Django für die Meridian-Linie gesprengt. Die Linie sagt, für Löcher zahle sie nicht, da sei ja nichts.
django-1-b = Du bringst eine Rechnung vorbei? Mit dem Colt? Womit lädst du den denn?
django-1-c = Mit Resten. Wen ich treffe, der landet einen Wagen weiter, wenn da noch einer ist. Dann gehe ich hin und mahne noch mal.
django-1-tip = Drinnen wirft dein Schuss das Ziel außer Reichweite: Geh hinterher, bevor du wieder feuerst. Am Zugende fliegt niemand weiter.

django-2 = Per Einschreiben
django-2-a = Eine Klage gegen die Linie braucht zwei Aussagen, hier bei mir im Postwagen. Hausbesuche mache ich nicht.
django-2-b = Gewiss sah ich dich graben, mein Bester. Aber nichts auf der Welt bewegt mich, da hineinzugehen und es zu sagen.
django-2-c = Ich, dann du, dann der Marshal. Drei Wagen in einer Reihe. Gehen musst du nicht.
django-2-tip = Steh drinnen so, dass ein Gegner zwischen dir und dem Marshal ist, und feuere. Warte, bis er laut Stapel wirklich dort steht.

django-3 = Nummer sieben
django-3-a = Tunnel sieben ist vier Meilen lang. Die Linie hat an Lampen gespart wie an Löhnen: Hier liegt jede Karte verdeckt.
django-3-b = Die Linie hat ein Kopfgeld auf dich ausgesetzt, Schatz. Wir wollen nur mal schauen. Wenn man denn etwas sähe.
django-3-c = Zwei Jahre hab ich in diesem Dunkel gearbeitet. Ihr geht dahin, wo die Beute liegt. Und oben trägt ein Schuss über den ganzen Zug.
django-3-tip = Du hast zweimal Feuern pro Runde und kaum Reserve. Schieß früh, solange du weißt, wo alle stehen, oder vom Dach aus.

django-4 = Nicht stürzen
django-4-a = Als Antwort auf die Klage schickt die Linie Django sein Werkzeug zurück. Darunter eine Kiste Sprengöl, die zu schwitzen beginnt.
django-4-b = Ich habe die ruhigsten Hände an Bord, also halte ich sie. Erkläre das gütigst den beiden, die uns gleich beschießen.
django-4-c = Drinnen treffen sie dich nur vom Nachbarwagen aus. Wer den betritt, fliegt wieder raus.
django-4-tip = Halte den Wagen neben Doc leer. Feuere, sobald ihn jemand betritt, und heb dir den Schlag für den auf, der näher kommt.

django-5 = Der Posthaken
django-5-a = In der Kiste liegt der Lohn meiner Kolonne. Mein Pferd läuft hinterm letzten Wagen. Fünf Wagen dazwischen, und zwei Kugeln.
django-5-b = Pass auf die Schwenkarme auf! Nach jeder Runde kommt einer und fegt alle von den Dächern bis ganz nach hinten.
django-5-c = Weiß ich. Hab sie aufgestellt. Erst holen sie dich. Dann, wenn ich die Kiste habe, mich.
django-5-d = Ich sitze übrigens darauf, falls das jemandes Pläne berührt.
django-5-tip = Bleib ohne Kiste vom Dach und lass den Arm deine Gegner abräumen. Danach bringt dich ein Klettern bis ganz nach hinten.

django-6 = Betrag erhalten
django-6-a = Die Kolonne hat ihren Lohn. Fehlt noch Djangos eigener, und die Linie hat noch nie für etwas gezahlt, außer für ihre Loks.
django-6-b = Dann nehmen wir eben eine als Geisel. Lösegeld bekommt jeder, der am Ende in oder auf ihr steht. Platz ist für drei.
django-6-c = Nein. Die schreiben eine Quittung, mit einem Namen drauf. Mit der Faust seid ihr runter, mit dem Colt bleibt ihr weg.
django-6-d = Und das alles für zweihundertfünfzig Dollar. Ich habe Leute für weniger verhaftet, aber noch nie für eine Quittung.
django-6-tip = Von der Lok bringt Gegner nur ein Schlag, und du hast einen pro Runde. Wirf Tuco früh hinaus und spar den letzten für Cheyenne.
