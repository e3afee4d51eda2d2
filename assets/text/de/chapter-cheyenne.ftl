chapter-cheyenne = Die falsche Urkunde

cheyenne-1 = Die Bearbeitungsgebühr
cheyenne-1-a = Der Meridian-Linie gehört Cheyennes Tal. Das beweist eine Urkunde, die ihr Vater zwei Jahre nach seiner Beerdigung unterschrieben hat.
cheyenne-1-b = Das Grundbuchamt hört sich meine Beschwerde an, für zwei Börsen Gebühr. Und irgendwer hat diesen Zug schon leer geräumt.
cheyenne-1-c = Eine gründliche Untersuchung, Verehrteste. Tuco hat assistiert. Am Boden liegt nichts mehr.
cheyenne-1-d = Eine Börse, die ich losschlage, kommt gar nicht am Boden an. Ein Schlag pro Runde, meine Herren. Wer will zuerst?
cheyenne-1-tip = Du hast einen Schlag pro Runde, und beide müssen sitzen. Verfolge den Stapel, stell dich zu jemandem und schlag erst dann zu.

cheyenne-2 = Bitte hinten anstellen
cheyenne-2-a = Neun Tage ließ das Amt sie warten, dann schloss es. Der Schreiber ist mit dem Zug fort, samt zwei Juwelen, die ihm die Linie für seine Mühe gab.
cheyenne-2-b = Eins in der ersten Klasse, eins hat er auf dem Dach versteckt. Aber hier wird angestanden, Liebes, und du bist die Letzte.
cheyenne-2-c = Ich habe genug angestanden. Beim Gleiswechsel beginnt der Erste, und der Rest kommt andersherum dran.
cheyenne-2-tip = Sei vor dem Gleiswechsel beim Juwel und raub im Wechsel selbst: So kommst du Belle zuvor. Dann bring dich außer Reichweite.

cheyenne-3 = Ausflug der Aktionäre
cheyenne-3-a = Die Aktionäre der Linie fahren das Tal bewundern. Sie haben Picknickkörbe dabei und, für die Tierwelt, vierzig Gewehre.
cheyenne-3-b = Am Ende jeder Runde proben sie den Aufstand und schießen auf jeden, der drinnen ist. So pünktliche Symptome sah ich noch nie.
cheyenne-3-c = Ein Anwalt kostet vier Börsen. Runter, kassieren und wieder rauf, bevor sie den Abzug finden. Einmal darf ich mich verspäten.
cheyenne-3-tip = Heb dir ein Klettern für das Ende jeder Runde auf. Eine Kugel darfst du kriegen: Nimm sie, wenn Bleiben am meisten bringt.

cheyenne-4 = Sofort zahlbar
cheyenne-4-a = Vier Börsen, nur fürs Karren von Zaunpfählen! Wohin, hab ich nicht gefragt. Hübsches Tal, mit Bach und … Oh. Deins?
cheyenne-4-b = Davon behältst du keinen Cent. Aber es sind vier Börsen, und ich habe nur drei Schläge.
cheyenne-4-c = Hinweis an die Reisenden: Wer am Ende einer Runde auf meinem Dach steht, zahlt eine Börse Strafe. Wie er hinkam, frage ich nicht.
cheyenne-4-d = Endlich ein Gesetz, mit dem ich etwas anfangen kann.
cheyenne-4-tip = Schlag Tuco spät in der Runde zum Marshal. Du nimmst eine Börse, er flieht aufs Dach, und die Strafe kostet ihn die nächste.

cheyenne-5 = Der Nachbar von unten
cheyenne-5-a = Der Fälscher wurde in Juwelen bezahlt, jedes mit dem Zeichen der Linie. Als er Cheyenne am Bahnsteig sah, warf er sie aus dem Fenster. Nach oben.
cheyenne-5-b = Vier Börsen, Cheyenne. Ich bin nicht böse. Ich sitze nur hier unten und horche auf Schritte.
cheyenne-5-c = Er schießt durchs Dach, über ihm bin ich also nicht sicher. Wenn er abdrückt, stehe ich besser auf einem anderen Wagen.
cheyenne-5-tip = Wenn Tuco läuft, will er unter dich. Lauf dann selbst weiter und raub, solange er anderswo beschäftigt ist.

cheyenne-6 = Zum Ersten, zum Zweiten
cheyenne-6-a = Der Richter befand die Urkunde für falsch und die Linie für unschuldig. Am nächsten Halt wird das Tal versteigert: an den, der am reichsten aussteigt.
cheyenne-6-b = Nichts Persönliches. In den Hügeln steckt guter Granit, und ich habe Vorsprung.
cheyenne-6-c = Eine Börse vom Boden zählt einmal. Eine aus deinem Mantel zählt doppelt: Ich habe sie, und dir fehlt sie.
cheyenne-6-d = Ich kaufe gleich, was mir längst gehört. Das tue ich ungern von meinem eigenen Geld.
cheyenne-6-tip = Schlag in jeder Runde, wer vorn liegt, und meide seine Fäuste. Stehst du am Ende allein bei einer Börse, gehört auch sie dir.
