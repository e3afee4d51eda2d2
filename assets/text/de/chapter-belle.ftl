chapter-belle = Die Abschiedstournee

belle-1 = Die Zweitbesetzung
belle-1-a = Die Meridian-Linie brauchte einen Kohlenschuppen, und Belles Theater stand genau im Weg. Man wartete nicht einmal die Pause ab.
belle-1-b = Die zwei Juwelen stammen von meinem Kronleuchter. Und niemand schießt oder schlägt nach mir, solange er ein anderes Ziel hat. Das nennt man Ausstrahlung.
belle-1-c = Ich stelle fest, dass das andere Ziel ich bin. Ich denke, ich gehe bald nach oben an die Luft.
belle-1-d = Dann komme ich mit, mein Lieber. Es zählt nur, wenn Ghost uns beide im Visier hat, und ich will drei Vorhänge.
belle-1-tip = Dein Charme zählt, wenn Ghost dich oder Doc treffen könnte. Steigen die beiden aufs Dach, steig hinterher.

belle-2 = Monolog
belle-2-a = Ich habe einen Haftbefehl, Madam. Er gilt, sobald ich dich rauben sehe. Belegte Brote habe ich auch dabei.
belle-2-b = Rauben? Ich schulde drei Bühnenarbeitern den Lohn, aber bücken werde ich mich nicht. Am Ende der Runde findet eine Börse zu dem, der mit ihr allein ist.
belle-2-c = Du bist nie allein.
belle-2-d = Ich habe schon vollere Säle geleert, mein Lieber. Einmal mit einem einzigen hohen C.
belle-2-tip = Beende jede Runde allein bei einer Börse. Heb dir Laufen oder Schlagen für zuletzt auf, wenn du weißt, wer wo stehen wird.

belle-3 = Auftritt Marshal
belle-3-a = Der Direktor der Linie bemerkt mich nie, solange Laien denselben Zug ausrauben. Sie müssen runter von meiner Bühne.
belle-3-b = Ich gehe dahin, wo jemand schreit, Madam. Immer einen Wagen weit. Wen ich dort finde, der kriegt eine Kugel und geht übers Dach ab.
belle-3-c = Warum singt sie sich ein? Doc, warum guckt sie uns so an?
belle-3-d = Drei Auftritte, denke ich. Und wer seine Position nicht findet, dem hilft ein kräftiger Stoß in den Wagen des Marshals.
belle-3-tip = Leg den Marshal, wenn der Stapel einen Gegner im Wagen neben ihm stehen lässt. Ein Schlag in seinen Wagen zählt auch.

belle-4 = Licht aus
belle-4-a = Neun Meilen Tunnel unter dem Geduldsberg. Jede Karte wird verdeckt gelegt. Kurz vor dem Dunkel greift Belle sich an den Hals, und da ist nichts.
belle-4-b = Hübscher Stein.
belle-4-c = Den trug ich zur Premiere, und ich trage ihn vor dem Direktor. Ein Schlag, damit du ihn fallen lässt, und ein Griff, um ihn aufzuheben.
belle-4-d = Sehen muss ich dich nicht. Ich bin hinter den Kulissen groß geworden, und ein Dieb ist immer da, wo die Börsen sind.
belle-4-tip = Ghosts Karten siehst du nicht, aber er geht dorthin, wo Beute liegt. Triff ihn dort, und leg gleich nach dem Schlagen Rauben.

belle-5 = Die Abendkasse
belle-5-a = Vier Börsen: die Anzahlung für ein neues Theater. Ein Juwel noch, dann reicht es für den Vorhang. Belle hat es nur engsten Freunden erzählt.
belle-5-b = Ich war gerührt, dass ich dazugehöre. Wenn ich zuschlage, kommt die Börse gar nicht erst am Boden an. Ich hasse Unordnung.
belle-5-c = Dazu musst du mich erwischen, und zwar allein. Tuco, mein Lieber! Stell dich doch mal hierher. Nur so.
belle-5-tip = Legt Cheyenne Laufen, folgt der Schlag. Weich aus, schlag zuerst zu oder stell dich zu Tuco, damit er ihn abkriegt.

belle-6 = Der letzte Vorhang
belle-6-a = In Meridian Junction wartet der Direktor mit Kapelle und Presse. Die Urkunde für Belles Grundstück ist unterwegs zu ihm, in der Geldkiste im Speisewagen.
belle-6-b = Ich speise daneben. Übrigens fegt nach der zweiten Runde ein Schwenkarm über die Dächer. Er setzt alle auf dem letzten Wagen ab.
belle-6-c = Drei von uns wollen die Kiste. Du könntest einfach hinten damit abspringen, ganz leise.
belle-6-d = Leise? Ich fahre auf seiner eigenen Lok ein, mit seiner eigenen Kiste, vor seiner eigenen Kapelle. Bleib in der Nähe. Ich brauche vielleicht Statisten.
belle-6-tip = Schick den Marshal hinaus und hol dir früh die Kiste. Lauf erst in der letzten Runde los: Einmal Laufen reicht für drei Dächer.
