## The count

count = Se cuenta el botín
count-purses = Bolsas: { $values }
count-open = Joyas y cofres: { $money }
count-prize = Premio Pistolero: { $money }
count-shots = Tiros: { $shots }. Balas recibidas: { $wounds }.

## The newspaper

news-name = El Eco de Río Seco
news-put-down = Ver el andén
news-pick-up = El diario
news-none = El tren llega puntual. Varios viajeros con sombrero no hicieron absolutamente nada.
news-watch = Ver este momento en la repetición.
news-round = Ronda { $round }
news-standings = El recuento final
news-by-margin = ¡Asalto al expreso! El mayor botín suma { $money }, { $margin } más que el de { $who }.
news-by-wounds = ¡Asalto al expreso! Empate a { $money } con { $who }, pero con menos agujeros de bala.
news-shared = ¡Asalto al expreso! Con { $money } por cabeza, tanto monta un ladrón como otro.
story-lead = Según parece, eso puso en cabeza a { $who }.
story-strongbox = { $who } se lleva el cofre
story-strongbox-text = El Marshal en persona custodiaba la nómina, y aun así { $who } cargó con ella.
story-jewel = Una joya de familia para { $who }
story-jewel-text = Acababan de dejarla allí cuando pasó { $who }. Desde entonces nadie la ha vuelto a ver.
story-purse = { $who } se guarda una bolsa
story-purse-text = Había unos ahorros sin vigilar, y { $who } se los llevó sin mirar siquiera dentro.
story-punch-kept = { $who } pega y se queda el cambio
story-punch-kept-text = De un golpe, { $target } soltó { $loot }, y { $who } la atrapó al vuelo.
story-punch-loot = { $who } tumba a { $target }
story-punch-loot-text = Un puñetazo de { $who } mandó a { $target } a otro vagón, y en el suelo quedó { $loot }.
story-punch = Puñetazos en el expreso
story-punch-text = { $who } mandó a { $target } a otro vagón. No cayó ni un centavo.
story-prize = Nadie dispara como { $who }
story-prize-text = Una bala para { $target } decidió el Premio Pistolero. Ya nadie le dio alcance.
story-prize-shared = { $who } iguala a tiros
story-prize-shared-text = Con una bala para { $target }, { $who } empató la pugna por el Premio Pistolero, y así quedó.
story-shot = { $who } hiere a { $target }
story-shot-text = El pasaje se echó al suelo cuando { $who } desenfundó. { $target } se queda la bala de recuerdo.
story-caught = La ley da con { $who }
story-caught-text = El Marshal no hizo preguntas. { $who } se llevó una bala y subió al techo a toda prisa.
story-revenge = El Marshal se venga
story-revenge-text = { $who } eligió mal el techo y llegó con una bolsa de menos.
story-pickpocket = Carteristas en la estación
story-pickpocket-text = Por fin a solas, { $who } descubrió que aún le cabía otra bolsa en el abrigo.
story-ransom = Rescate por el maquinista
story-ransom-text = { $who } iba delante al llegar el tren, y la compañía pagó por recuperar a su hombre.
story-rebellion = Los pasajeros se rebelan
story-rebellion-text = Los viajeros se hartaron. { $who } estaba dentro, y tiene un agujero que lo demuestra.
story-angry-marshal = El Marshal pierde los estribos
story-angry-marshal-text = Oyó botas sobre su cabeza y disparó al techo. Las botas eran de { $who }.
story-miss = Un plan que quedó en nada
story-miss-text = { $who } lo tenía todo pensado, pero allí no había nada. Los testigos aguantaron la risa.
story-run = { $who } no para
story-run-text = A falta de otras noticias, informamos de que { $who } cambió de vagón.

## A round as a GIF

gif-save = Guardar un GIF
gif-title = Una ronda para enviar
gif-about = Elige una ronda. El GIF solo muestra lo que vio toda la mesa.
gif-round = Ronda { $round }: { $card }
gif-start = Grabar
gif-filming = Grabando: { $share }. Deja esta ventana a la vista.
gif-saved = Guardado, menos de { $size } MB: { $path }
gif-failed = No se pudo guardar el GIF como { $path }: { $cause }
gif-no-round = Aún no ha terminado ninguna ronda.
