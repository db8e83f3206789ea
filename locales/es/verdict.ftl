## A verdict's headline.

verdict-head-holds = Demostrado
verdict-head-rounds-down = Demostrado, si se descartan los restos
verdict-head-good-bet = Una buena apuesta, demostrada
verdict-head-measured = Calculado con exactitud
verdict-head-fails = Puede salir mal
verdict-head-short-odds = La probabilidad se queda corta
verdict-head-too-big = Demasiado grande para demostrarlo
verdict-head-endless = Sin demostrar: puede no acabar nunca
verdict-head-stopped = Detenido antes de acabar la demostración
verdict-head-withdrawn = Sin demostrar: el fallo es del demostrador
verdict-head-estimated = Estimado, no demostrado
verdict-covered = Se han comprobado todos los casos.
verdict-holds = Funciona siempre.
verdict-rounds-down = Solo funciona porque se descartan los restos: la línea { $line } toma { $dividend } ÷ { $divisor } como { $quotient }.
verdict-good-bet = Es una apuesta que gana { $often }, lo que alcanza la probabilidad prometida de { $odds }.
verdict-short-odds = Es una apuesta que gana { $often }, por debajo de la probabilidad prometida de { $odds }.
verdict-never-works = No funciona nunca.
verdict-fails = Puede salir mal: funciona { $often }.
verdict-fails-guessing = Puede salir mal: el mejor adivino posible acierta { $often }.
verdict-fails-unfinished = Puede salir mal. La búsqueda terminó antes de averiguar con qué frecuencia exacta.
verdict-fails-repeating = Puede salir mal. El espectador repite cuantas veces quiere, así que no hay una probabilidad exacta.
verdict-unreached = Ninguna partida llega a la afirmación de la línea { $lines }, así que esa no queda demostrada.
verdict-unknown =
    No se ha demostrado nada: { $why ->
        [memory] las mesas no caben en la memoria; se multiplican en la línea { $line }
        [stopped] el trabajo se detuvo antes del final, cuando iba por la línea { $line }
        [endless] alguna partida sigue dando vueltas en la línea { $line }, y puede no acabar nunca
       *[tables] hay demasiadas mesas que recorrer; se multiplican en la línea { $line }
    }.
verdict-withdrawn = No se ha demostrado nada. Sleightless comprobó su demostración haciendo el truco al azar, y los resultados no coinciden. Así que el fallo es de su demostrador, y no de tu truco.
verdict-often =
    { $percent-open ->
        [yes] { $percent }
       *[no] el { $percent }
    } de las veces
verdict-often-rarely =
    { verdict-often } ({ $exact ->
        [yes] { "" }
       *[no] aproximadamente{ " " }
    }1 vez de cada { $times })
verdict-often-mostly =
    { verdict-often } (todas menos { $exact ->
        [yes] { "" }
       *[no] aproximadamente{ " " }
    }1 de cada { $times })
verdict-try-ending = Asegúrate de que el bucle termina se elija lo que se elija, o escribe `repeat any` para decir «tantas veces como quiera».
verdict-try-shortcuts = Deja que el demostrador use sus atajos: sin ellos recorre las partidas una por una.
verdict-try-riffle = Tras una mezcla americana, toma las cartas de arriba de pocas en pocas, y descarta las que ya no hagan falta.
verdict-try-rounds = Cada ronda crea mesas nuevas: no lleves cuentas que solo crecen, y da a cada `reveal` su método con `by`.
verdict-try-choices = Ofrece menos opciones, o descarta las cartas que ya no importan.
verdict-try-reading = Lee de cada carta solo lo que el truco necesita (su color, por ejemplo), lee las manos como conjuntos o sumas, y descarta las cartas que ya no hagan falta.
verdict-try-reporting = Añade `--no-reduce` al final de tu orden `prove`. Así se prueban todos los casos uno por uno, sin los atajos del demostrador, y puede tardar. Por favor, envía el archivo de este truco a quienes hacen Sleightless.
verdict-sampled =
    { $bet ->
        [yes] La apuesta se ganó
       *[no] Funcionó
    } en { $wins } de { $runs } partidas al azar.
verdict-sampled-figures = Las cifras proceden de { $runs } partidas al azar.
verdict-sampled-interval = Con una confianza del 99 %, su probabilidad está entre { $low } y { $high }.
verdict-sampled-repeating = El espectador repite cuantas veces quiere, así que no hay ninguna probabilidad que estimar.
verdict-sampled-no-proof = Una muestra no demuestra nada.
verdict-sampled-confusion = Las partidas al azar muestran que no siempre se puede saber el secreto con certeza.
verdict-sampled-failure = Una de las partidas al azar salió mal.
verdict-sampled-settled =
    { $count ->
        [one] En la única partida al azar que se juzgó
       *[other] En cada una de las { $runs } partidas al azar
    }, solo un secreto encajaba con lo que averiguas.
verdict-sampled-unjudged = Las partidas al azar no pueden mostrar si lo que averiguas determina el secreto.
verdict-guess-wrong = En esta partida, la mejor conjetura falla.
verdict-look-alike = Para el mago estas dos partidas son iguales, pero sus secretos son distintos.
verdict-warn-fails = No te fíes de este truco, tal como está ajustado aquí.
verdict-warn-unproved = Este truco no está demostrado, y puede salir mal: una comprobación rápida no ha podido cubrir todas las elecciones.
verdict-warn-unproved-bet = La probabilidad de esta apuesta no está demostrada: una comprobación rápida no ha podido cubrir todas las elecciones.
verdict-warn-unproved-figures = Una comprobación rápida no ha podido cubrir todas las elecciones, así que estas cifras no son exactas.
verdict-warn-endless = Este truco no está demostrado: uno de sus bucles puede no acabar nunca.
verdict-warn-unjudged = Este truco no se puede demostrar tal como está escrito: { $cause }.
verdict-mean-sampled = En las partidas al azar, la media de { $name } fue { $average }.
verdict-mean-whole = La media de { $name } es exactamente { $mean }.
verdict-mean-fraction = La media de { $name } es { $average }: exactamente { $mean }.
verdict-mean = La media de { $name } es { $average }.
verdict-stretch = de { $first } a { $last }
verdict-chance =
    { $asked ->
        [yes] { $name } La probabilidad es { $answer }.
       *[no] La probabilidad de esto es { $answer }: { $name }.
    }
verdict-ask-chance = ¿Qué probabilidad tiene esto, y por qué? { $names }
verdict-chance-fraction = { $percent }, o exactamente { $fraction }
verdict-chance-sampled = aproximadamente { $percent }, según las partidas al azar
verdict-badge =
    { $verdict ->
        [holds] ✓ se cumple
        [rounding] ✓ se cumple, si se descartan los restos
        [measured] ✓ medido
        [fails] ✗ falla
        [estimated] ≈ estimado
       *[unknown] ? sin resolver
    }
verdict-interval = de { $low } a { $high }
verdict-exact = Su probabilidad exacta es { $chance }.
verdict-claims =
    { $proved ->
        [yes] Lo que se ha demostrado
       *[no] Lo que se afirma
    }
verdict-choices =
    { $proved ->
        [yes] Pase lo que pase aquí
       *[no] Las elecciones libres
    }
verdict-learns = Lo que averigua el mago
verdict-how =
    { $bet ->
        [yes] Cómo se puede perder la apuesta
       *[no] Cómo sale mal
    }
verdict-advice = Qué puedes probar
verdict-one-run = En una partida
verdict-other-run = En otra
verdict-watch = Para verlo:
verdict-column-trick = truco
verdict-column-verdict = veredicto
verdict-column-chance = probabilidad
verdict-average = media { $average }
verdict-a-bet = (una apuesta de { $odds })
verdict-not-run = - sin ejecutar
verdict-key = ✓ se cumple   ✗ falla, y cuánto funciona   ? sin resolver   - no se puede ejecutar
verdict-all-fail = Falla con todos estos valores.
verdict-none-proved = No queda demostrado con ninguno de estos valores.
verdict-all-hold = Se cumple con todos estos valores.
verdict-some-hold = Se cumple con estos valores de { $parameter }: { $values }.
verdict-see-failure = Para ver un fallo: { $command }
verdict-count =
    { $verdict ->
        [holds] { $count } con demostración
        [estimated] { $count } con estimación
        [fails] { $count } con fallos
       *[unknown] { $count } sin resolver
    }
verdict-library =
    { $tricks } { $tricks ->
        [one] truco
       *[other] trucos
    }: { $counts }.
