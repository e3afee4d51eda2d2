## The count

count = Die Beute wird gezählt
count-purses = Börsen: { $values }
count-open = Juwelen und Geldkisten: { $money }
count-prize = Schützenprämie: { $money }
count-shots = Schüsse: { $shots }. Kugeln kassiert: { $wounds }.

## The newspaper

news-name = Dry-Gulch-Bote
news-put-down = Zum Bahnsteig
news-pick-up = Zeitung
news-none = Zug pünktlich eingetroffen. Mehrere Reisende mit Hut taten nachweislich gar nichts.
news-watch = Diesen Moment im Replay ansehen.
news-round = Runde { $round }
news-standings = Der Endstand
news-by-margin = Express ausgeraubt! Die größte Beute beträgt { $money }, { $margin } mehr als bei { $who }.
news-by-wounds = Express ausgeraubt! Mit { $money } gleichauf mit { $who }, aber weniger durchlöchert.
news-shared = Express ausgeraubt! Bei je { $money } ist ein Dieb so gut wie der andere.
story-lead = Allem Anschein nach ging damit die Führung an { $who }.
story-strongbox = { $who } holt sich die Geldkiste
story-strongbox-text = Der Marshal persönlich bewachte die Lohngelder, und { $who } trug sie trotzdem davon.
story-jewel = Familienschmuck geht an { $who }
story-jewel-text = Kaum abgelegt, da schlenderte { $who } vorbei. Seither fehlt von dem Juwel jede Spur.
story-purse = { $who } steckt eine Börse ein
story-purse-text = Da lag Erspartes unbewacht, und { $who } griff zu, ohne auch nur hineinzusehen.
story-punch-kept = { $who } schlägt zu und kassiert
story-punch-kept-text = Ein Hieb, und { $target } ließ { $loot } los. { $who } fing sie noch im Flug.
story-punch-loot = { $who } streckt { $target } nieder
story-punch-loot-text = Ein Hieb von { $who }, und { $target } flog einen Wagen weit. Zurück blieb { $loot }.
story-punch = Im Express fliegen die Fäuste
story-punch-text = { $who } schickte { $target } einen ganzen Wagen weit. Heraus fiel dabei kein Cent.
story-prize = { $who } schießt allen davon
story-prize-text = Eine Kugel für { $target } entschied das Rennen um die Schützenprämie. Niemand holte mehr auf.
story-prize-shared = { $who } zieht gleich
story-prize-shared-text = Mit einer Kugel für { $target } glich { $who } im Rennen um die Schützenprämie aus. Dabei blieb es.
story-shot = { $who } trifft { $target }
story-shot-text = Die Fahrgäste gingen in Deckung, als { $who } zog und schoss. { $target } darf die Kugel behalten.
story-caught = Das Gesetz trifft auf { $who }
story-caught-text = Der Marshal stellte keine Fragen. { $who } nahm eine Kugel mit und die nächste Leiter aufs Dach.
story-revenge = Der Marshal nimmt Rache
story-revenge-text = { $who } stand auf dem falschen Dach und kam um eine Börse ärmer an.
story-pickpocket = Taschendiebe am Bahnhof
story-pickpocket-text = Endlich allein, stellte { $who } fest, dass noch eine Börse in den Mantel passte.
story-ransom = Lösegeld für den Lokführer
story-ransom-text = { $who } war bei der Einfahrt ganz vorn, und die Bahn zahlte, um ihren Mann zurückzubekommen.
story-rebellion = Fahrgäste wehren sich
story-rebellion-text = Den Reisenden reichte es. { $who } war gerade im Wagen und kann das Loch vorzeigen.
story-angry-marshal = Dem Marshal platzt der Kragen
story-angry-marshal-text = Er hörte Stiefel über sich und schoss durchs Dach. Die Stiefel gehörten { $who }.
story-miss = Ein Plan geht ins Leere
story-miss-text = { $who } hatte an alles gedacht, und dann war da nichts. Zeugen verkniffen sich das Lachen.
story-run = { $who } ist unterwegs
story-run-text = Da sonst wenig geschah, melden wir: { $who } hat den Wagen gewechselt.

## A round as a GIF

gif-save = GIF speichern
gif-title = Eine Runde zum Verschicken
gif-about = Wähle eine Runde. Das GIF zeigt nur, was der ganze Tisch gesehen hat.
gif-round = Runde { $round }: { $card }
gif-start = Aufnehmen
gif-filming = Aufnahme: { $share }. Lass dieses Fenster sichtbar.
gif-saved = Gespeichert, unter { $size } MB: { $path }
gif-failed = Das GIF ließ sich nicht als { $path } speichern: { $cause }
gif-no-round = Noch ist keine Runde zu Ende gespielt.
