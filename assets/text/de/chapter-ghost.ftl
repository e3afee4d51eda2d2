chapter-ghost = Der selige Buchhalter

ghost-1 = Totgesagte
ghost-1-a = Zwölf Jahre führte er die Bücher der Meridian-Linie, bis er sie eines Tages nachrechnete. Am Freitag darauf las er seinen Nachruf.
ghost-1-b = Die Linie zahlt gut, wenn man ihre Akten berichtigt. Und laut Attest bist du nun einmal tot. Ich widerspreche Kollegen ungern.
ghost-1-c = Meine erste Karte jeder Runde darf verdeckt liegen. Ihr zielt dahin, wo ich war, und ich verbuche es unter Schwund.
ghost-1-tip = Leg in jeder Runde zuerst verdeckt, etwa Klettern, und bleib aus der Schusslinie, während sie auf deinen alten Platz feuern.

ghost-2 = Übertrag
ghost-2-a = Am Ende der zweiten Runde übernehme ich eine Geldkiste mit dem Nachlass eines toten Buchhalters. Er darf ihn nicht bekommen.
ghost-2-b = Darin liegt mein Schlüssel zu den Büchern. Ihn wegschicken, hineingehen, zugreifen, alles in der letzten Runde. Zum Ziehen bleibt kaum Zeit.
ghost-2-c = Und in diesem Zug wird zwischen den Runden nicht gemischt. Was du spielst, ist erst mal weg. Was du behältst, bleibt.
ghost-2-d = Ein Saldovortrag. Wie mir das gefehlt hat.
ghost-2-tip = Sammle in den ersten zwei Runden Marshal, Laufen und Rauben und behalte sie. Wirf den Rest ab und warte neben dem Marshal.

ghost-3 = Als Frachtgut
ghost-3-a = Das echte Hauptbuch soll in der Lok verfeuert werden. Ghost ist am anderen Ende zugestiegen, von einer Brücke, und hat sich beide Knöchel verstaucht.
ghost-3-b = Klettern kann ich, laufen nicht. Django, wie weit reist ein Mann, auf den du schießt?
ghost-3-c = Einen Wagen. Komm auf meine Ebene, und keiner darf dazwischen sein. Wird wehtun.
ghost-3-d = Amtlich spüre ich nichts mehr. Und die Bremsung gibt einen Wagen gratis dazu, wenn ich auf dem Dach bin.
ghost-3-tip = Sei jedes Mal Djangos Ziel: Folge ihm aufs Dach, bleib zur Bremsung oben und halte Doc aus der Schusslinie.

ghost-4 = Inventur
ghost-4-a = Das Hauptbuch ist gerettet. Zum Entziffern braucht Ghost das Pult im Postwagen, in einem Zug, dessen Fahrgäste seit dem Morgen toben.
ghost-4-b = Die schießen auf jeden, der drinnen ist! Das meiste haben Doc und ich persönlich aufgehalten.
ghost-4-c = Die Munition habe ich bestellt. Dreizehn Kugeln, geteilt mit dem Marshal, und bis auf ein paar tragt ihr sie alle.
ghost-4-d = Reichen sie nicht für alle, wird niemand getroffen. Ich warte auf dem Dach, während ihr den Bestand abbaut.
ghost-4-tip = Zähl die neutralen Kugeln. Lass die anderen sie abbekommen und geh erst hinein, wenn eine Salve mehr bräuchte, als übrig sind.

ghost-5 = Eine lebende Zeugin
ghost-5-a = Alles steht im Hauptbuch: Praxis, Theater, Maultiere, Tal, Tunnel. Die Belege liegen in der Kiste dort. Aber ein Toter kann nichts beschwören.
ghost-5-b = Ein Zeugenstand, volles Haus und ein Schurke zum Draufzeigen? Schatz, das täte ich umsonst. Tue ich nicht, aber ich täte es.
ghost-5-c = Belege! Keiner schließt Belege ein. Das ist Gold, und ich bin näher dran.
ghost-5-d = Dann kümmere ich mich um Tuco, und Belle hebt sie auf. Sie selbst: Was ich nehme, kann ich nicht weiterreichen.
ghost-5-tip = Überlass Belle die Kiste. Schlag sie Tuco aus der Hand oder schick ihm den Marshal, und bleib bei ihr: Dann muss er dich treffen.

ghost-6 = Die Schlussbilanz
ghost-6-a = Der letzte Zug in die Hauptstadt, alle sechs an Bord. Das Hauptbuch liegt in Ghosts Geldkiste. Die anderen fünf sehen nur: eine Geldkiste.
ghost-6-b = Ich habe deine Zahlen gelesen. Mit dem Buch und vier Aussagen verhafte ich eine Eisenbahn. Aber verhören kann ich nur, wen ich fasse.
ghost-6-c = Keiner von uns geht freiwillig zum Gesetz. Das weißt du.
ghost-6-d = Dann kommt das Gesetz zu euch, gern zu mehreren auf einmal. Verzeiht, Freunde. Morgen ist die Linie tot, und ich nicht mehr.
ghost-6-tip = Schick den Marshal in einen vollen Wagen oder schlag einen Gegner zu ihm. Dazwischen halte die Kiste von ihren Fäusten fern.
