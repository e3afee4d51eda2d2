chapter-doc = Offene Rechnungen

doc-1 = Hausbesuch
doc-1-a = Am Montag kaufte die Meridian-Linie Docs Schulden auf. Am Freitag hatten ihre Eintreiber seine Praxis, sein Messingschild und den Schmuck seiner Mutter.
doc-1-b = Die Juwelen reisen vorn. Drei genügen mir. Ich gehe Wagen für Wagen vor und entferne sie. Es kann ein wenig ziepen.
doc-1-c = Der Zug ist besetzt, Doktor. Und ich zähle sieben Karten in deiner Hand. Wir anderen kriegen sechs.
doc-1-d = Sieben, in jeder Runde. Man legt sich das Besteck vorher zurecht. Dann muss man nicht mittendrin suchen gehen.
doc-1-tip = Sieben Karten reichen für einen langen Plan: Laufen, Rauben, Laufen, Rauben. Rauben hast du nur zweimal pro Runde, also fang früh an.

doc-2 = Vor allem nicht schaden
doc-2-a = Die Linie zahlt mir tausend Dollar, wenn ich öfter treffe als jeder andere an Bord. So leicht hab ich noch nie verdient.
doc-2-b = Ich habe elf Jahre lang Kugeln aus Leuten herausgeholt. Ich tue keine wieder hinein. Ich steige einfach reicher aus als du.
doc-2-c = Mit tausend Rückstand? Was hast du vor, mir eine Rechnung schicken?
doc-2-d = Ich nehme das Teuerste zuerst. Außerdem habe ich meinen Eid noch einmal genau gelesen. Von Fäusten steht da nichts.
doc-2-tip = Rechne damit, dass Django die 1000 $ kriegt. Nimm Juwelen vor Börsen, und schlag ihm aus der Hand, was er aufhebt.

doc-3 = Strenge Bettruhe
doc-3-a = Am Aschenhang springt Doc mit einem prächtigen Satz auf. Das Geräusch bei der Landung kennt er von Berufs wegen.
doc-3-b = Knöchel hin. Die Geldkiste ist zwei Wagen weiter. Der Marshal sitzt drauf. Geh heim.
doc-3-c = Eine Leiter schaffe ich noch. Der Lokführer bremst hier zweimal, und jedes Mal fliegt, wer oben ist, einen Wagen vor. Ich verordne mir Liegen.
doc-3-tip = Sei auf dem Dach, wenn der Zug bremst. Bist du über der Geldkiste, schick erst den Marshal weg und klettere dann hinab.

doc-4 = Bleivergiftung
doc-4-a = Fünf Kugeln, mein Lieber? Du klapperst beim Verbeugen. Und die Fahrgäste haben beschlossen, nach jeder Runde auf alle zu schießen, die drinnen sind.
doc-4-b = Nach meinem Befund vertrage ich noch genau eine. Der Buchhalter will ein Juwel für seinen Schlüssel, und die liegen im Gepäckwagen.
doc-4-c = Mit dem Blatt? Das ist ja fast nur Blei.
doc-4-d = Dann stecken die guten Karten noch im Deck. Erst ziehen, dann handeln, und viel frische Luft.
doc-4-tip = Mit einer Hand voller Kugeln ziehst du zuerst. Nimm die Dächer, und spar dir ein Klettern, um beim Aufstand draußen zu sein.

doc-5 = Ärztliche Anordnung
doc-5-a = Ich weiß, in welchem Zug deine Schuldbücher sind. Ich hab auch Fieber und kann nicht stehen. Flick mich, dann fällt es mir ein. Macht zwei Juwelen.
doc-5-b = Eine Patientin, die dem Arzt die Rechnung stellt. Bleib da oben am Schornstein liegen, da ist es warm.
doc-5-c = Sie hat mein Pferd. Geh beiseite.
doc-5-d = Auf dem Dach triffst du nur den Nächsten, und der werde ich sein. Die Besuchszeit ist um.
doc-5-tip = Bleib auf einem Dach zwischen Ghost und Cheyenne. Landet er auf deinem, schießt er an dir vorbei: Schlag ihn weg.

doc-6 = Betrag erhalten
doc-6-a = Alle Schulden des Bezirks stehen in zwei Büchern. Die Linie verwahrt sie in zwei Geldkisten, für den Fall von Feuer oder Doc.
doc-6-b = Eine steht in der Lok. Die andere stelle ich nach der ersten Runde ab, wo ich gerade bin. Sie ist schwer, und ich bin sechsundfünfzig.
doc-6-c = Kann sein, dass ich noch ein paar Leuten von dem Zug erzählt habe. Das Fieber, du weißt ja.
doc-6-d = Beide Kisten, sonst wächst es nach. Ich bestimme, wo er sie abstellt, und schicke ihn dann weiter. Morgen früh schuldet hier keiner mehr einen Cent.
doc-6-tip = Die zweite Kiste landet, wo der Marshal nach Runde eins steht. Lass beide in einem Wagen landen, schick ihn fort und raub zweimal.
