"""The words that people use for the same things. Any form of a word stands for all of them."""

# Dropped before phrases are matched, so that "beendet die Runde" is "beenden runde".
PADDING = """
    der die das den dem des ein eine einen einem einer eines ne nen sein seine seinen seinem seiner
    ihr ihre ihren ihrem ihrer dein deine deinen deinem deiner unser unsere unseren unserem unserer
    mein meine meinen diese dieser dieses diesen diesem man es sich dich dir du wir uns sie s auch
    immer schon einfach eigentlich wirklich sehr doch ja eben halt denn noch
"""

# Dropped afterwards.
SMALL = """
    ab aber als also am an auf aus bei beim bin bis bist da dabei dafür damit dann daran darauf
    darf darfst dass davon dazu durch dürfen er etwa etwas falls für fürs geben gegen gehen gelten
    hab haben hast hat hatte hier ich ihm ihn im in ins ist kann kannst können kommen lassen machen
    mit möchte möglich muss musst müssen ob oder ok okay passiert regel hausregel seid sind so
    sobald soll sollte sondern sonst über um und unter viel vom von vor wann war waren was weil
    welche wem wen wenn wer werden wie will wird wirst wo wollen wurde würde zu zum zur erlauben
    brauchen familie normalerweise variante gerade bereits jeweils wieder überhaupt gar ruhig
"""

# Forms that a stemmer can't know.
FORMS = {
    "1": "1",
    "2": "zwei zwo",
    "3": "drei",
    "4": "vier",
    "5": "fünf",
    "6": "sechs",
    "7": "sieben",
    "8": "acht",
    "9": "neun",
    "10": "zehn",
    "11": "elf",
    "12": "zwölf",
    "15": "fünfzehn",
    "20": "zwanzig",
    "25": "fünfundzwanzig",
    "50": "fünfzig",
    "nicht": "kein",
    "runde": "durchgang durchlauf",
}

# Each is read as its first. The longest phrase wins, and any other figure is read as "99".
SAME = """
    99, dutzend, dreizehn, vierzehn, sechzehn, dreißig, vierzig, hundert
    1, einzig, einzeln
    2, beide
    nicht, nie, niemals, niemand, ohne, weder, verboten, verbot, verbieten, tabu, untersagt, 0,
        null, nein, nicht mehr
    joker, jokerkarte, wild, wilds, wildcard, wilde karte
    aussetzen, aussetzer, aussetzen karte, aussetzkarte, aussetzerkarte, skip, skips, stoppkarte,
        sperrkarte, sperren, blocken, pausieren, zug verlieren, runde aussetzen
    echt, echte karte, zahlenkarte, normale karte, natürliche karte, richtige karte, originalkarte,
        passende karte, karte mit wert
    rommékarten, rommekarten, rommeblatt, romméblatt, skatkarten, pokerkarten, normale spielkarten,
        französisches blatt, 52 karten, 52 blatt, normales kartenspiel, canastakarten
    zweien, zweier, 2 er
    bildkarte, bilder
    lücke, abstand, auseinander
    anschließen, aneinander, angrenzen, berühren, nahtlos
    aktionskarte, sonderkarte, spezialkarte, ereigniskarte, uno, uno karte, blankokarte
    richtungswechsel, richtungswechsel karte, richtung, spielrichtung, retour, retourkarte, reverse,
        uhrzeigersinn, andersherum, andersrum, umkehren
    zieh 2, zieh 4, plus 2, plus 4
    phase, aufgabe, level, stufe
    letzte phase, phase 10, zehnte phase, letzte aufgabe, letztes level, alle phasen,
        alle 10 phasen, endphase, schlussphase
    person, leute, teilnehmer
    spielerzahl, spieleranzahl, personenzahl, zu zweit, zu dritt, zu viert, zu fünft, zu sechst,
        zu siebt, zu 8, zu neunt, zu zehnt, große runde, große gruppe
    jemand, irgendwer, irgendjemand, beliebiger spieler
    alle, alle spieler
    jeder, pro, je, jeder spieler
    andere, mitspieler, gegner, fremde, übrige spieler, rest, gegenspieler, andere spieler
    eigene, privat
    nachbar, nachbarin, nächster spieler, linker nachbar, links, nebenmann, sitznachbar
    kombination, kombi, gruppe, meldung, figur
    satz, zwilling, drilling, vierling, fünfling, pärchen, paar, pasch, set, dreier, vierer
    folge, straße, reihe, sequenz, run, zahlenfolge, zahlenreihe, viererfolge, fünferfolge
    farbe, farbig
    einfarbig, farbrein, gleichfarbig, farbfolge
    wert, zahl, ziffer, nummer, rang
    zahlenwert, augen, augenzahl, augenwert, nennwert, kartenwert, aufgedruckt, aufdruck,
        draufsteht, drauf steht
    ausmachen, runde beenden, beenden runde, beenden, schluss machen, machen schluss, fertig,
        fertig machen, fertigwerden, raus, rausgehen, ausgehen, rundensieger, rundengewinner,
        rundensieg, runde gewinnen, gewinnen runde, alle karten los,
        karten los, loswerden, nicht karten mehr, hand leer, zumachen
    auslegen, auslage, rauslegen, herauslegen, hinlegen, runterlegen, rauskommen, herauskommen,
        draußen, melden, schaffen, erfüllen, phase auslegen, phase schaffen, phase ablegen,
        phase erfüllen, phase legen, phase auf tisch, phase liegt, ausliegen
    anlegen, dazulegen, dazutun, dranlegen, ranlegen, anbauen, ergänzen, verlängern, anhängen
    ablegen, abwerfen, wegwerfen, abwurf, abschmeißen, wegschmeißen, werfen
    ablagestapel, ablage, abwurfstapel, ablegestapel, offener stapel, ablagehaufen, müll
    nachziehstapel, ziehstapel, zugstapel, talon, stock, verdeckter stapel, aufnahmestapel
    stapel, haufen
    nehmen, aufnehmen, holen, schnappen, greifen, rausholen, wegnehmen, zurücknehmen
    ziehen, nachziehen
    bekommen, kriegen, erhalten, kassieren
    austeilen, verteilen, ausgeben, beim geben, kartengeber
    tauschen, austauschen, eintauschen, umtauschen, ersetzen, klauen, stehlen, rauben,
        auswechseln, mopsen, stibitzen
    kaufen, zukaufen, nachkaufen, darf ich, may i, klopfen
    außer reihe, außerhalb reihe, nicht dran, nicht am zug, zwischendurch, dazwischen
    zug, dran, spielzug, am zug, drankommen
    aufheben, aufsparen, sparen, aufbewahren, bunkern, wegstecken, zurücklegen, beiseite,
        beiseitelegen,
        zur seite, reserve, reservieren, parken, mitnehmen
    aufdecken, umdrehen, offen, aufschlagen
    kartensatz, deck, kartenspiel, kartendeck, packung, karton, päckchen, schachtel, blatt
    punkt, pkt, punktzahl, punktestand, wertung, minuspunkt, miese
    strafe, strafpunkt, bestrafen, malus
    bonus, bonuspunkt, belohnung, abziehen, abzug, minus, gutschrift, gutgeschrieben, erlassen
    kosten, rechnen, preis, teuer, bezahlen
    vorrücken, weiter, weiterkommen, weitergehen, weiterrücken, aufsteigen, aufrücken, vorwärts,
        nächste phase, phase weiter, vorankommen, weiterziehen
    überspringen, springen, auslassen, vorspringen, sprung
    zurück, zurückfallen, zurückgehen, zurückrutschen, zurückrücken, absteigen, zurückgestuft,
        vorige phase, vorherige phase, rückschritt, zurücksetzen
    fehlversuch, nicht schaffen, nicht auslegen, nicht rauskommen, nicht rauslegen, nicht draußen,
        ohne auslage, nicht erfüllen, scheitern, verpassen, verfehlen, nicht phase, phase nicht,
        vergeigen, vergeblich
    wiederholen, selbe phase, dieselbe phase, derselben phase, gleiche phase
    hängen, festhängen, feststecken, festsitzen, steckenbleiben, gnade, gnadenregel, mitleid
    versuch, anlauf
    hintereinander, nacheinander, am stück
    zweimal, 2 mal, 2 x, doppelt, doppel, zweites mal
    dreimal, 3 mal, 3 x, viermal, 4 mal, mehrmals, mehrfach
    ecke, um ecke, über eck, rundherum, im kreis, umlaufend, 12 1, 12 und 1, 12 auf 1, 12 zur 1,
        könig ass 2, k a 2
    höchstens, maximal, max, maximum, höchstzahl, limit, grenze, obergrenze, begrenzt, bis zu,
        nicht mehr als, beschränkt
    mindestens, minimum, min, mindestzahl
    mehr, zusätzlich, extra, zusatz, größer, länger, mehr als, obendrauf
    weniger, kürzer, verkürzen, reduzieren
    entfernen, weglassen, rausnehmen, herausnehmen, aussortieren, streichen, rauslassen,
        aus spiel nehmen, aus spiel, weg
    hinzufügen, dazunehmen, dazukommen, reinmischen, einmischen, untermischen, hinzunehmen
    mischen, zusammenmischen
    gleich, selbe, dieselbe, derselbe, denselben, demselben, dasselbe, identisch
    verschieden, unterschiedlich, unterscheiden
    mehrere
    anzahl, wie viele, wie viel, wieviele
    unbegrenzt, beliebig viele, beliebig oft, so oft, ohne limit, unendlich
    wählen, aussuchen, auswählen, wahl, entscheiden, bestimmen, ansagen, ankündigen, festlegen
    zufall, zufällig, würfeln, auswürfeln, losen, auslosen, zulosen, zettel
    freie reihenfolge, beliebige reihenfolge, reihenfolge egal, reihenfolge ist egal, durcheinander,
        egal welche reihenfolge, egal in welcher reihenfolge
    reihenfolge, reihe nach
    erste, zuerst, anfang, anfangen, beginn, start, anfangs
    ende, schluss, aufhören, vorbei, spielende
    gewinnen, sieg, sieger, gewinner
    gleichstand, unentschieden, punktgleich, punktgleichheit, punktegleichstand, patt, remis,
        gleich viele punkte, gleiche punktzahl, gleichauf
    stechen, entscheidungsrunde, stichrunde
    niedrig, tief, geringste, kleinste
    hoch, höher, oben
    sofort, direkt, augenblicklich, auf stelle, unmittelbar
    auf einmal, auf schlag, in rutsch, gleichzeitig, handromme, handrommé
    ganz, komplett, gesamt, vollständig
    teilweise, stückweise, schrittweise, nach und nach, etappen, raten, stück für stück,
        teil phase, getrennt
    übrig, auf hand, in hand, restkarten, übrige karten, übrige handkarte, sitzen bleiben
    ansammeln, sammeln, addieren, summieren, aufstapeln, anhäufen
    abbrechen, abbruch, ewig, endlos, zu lange, festgefahren
    trotzdem, egal, unabhängig, automatisch, sowieso, auf jeden fall, so oder so
    letzter zug, letzte chance, einmal dran, mal dran, nochmal dran, zusätzlicher zug, extrazug,
        einmal ziehen, schlussrunde, runde zu ende
    ohne karten warten, warten ohne karten, schweben, floaten, floating, floater
    statt, anstatt, anstelle, stattdessen
    nach, danach, nachdem, hinter
    nur, bloß, lediglich, ausschließlich
    ansehen, anschauen, angucken
    hälfte, halb
"""
