"""What people say when they mean a setting. Cues are written as in `english/cues.py`."""

N = "1|2|3|4|5|6|7|8|9|10|11|12|15|20|25|50|99"
FEW = "2|3|4|5|6|mehrere"
OFTEN = f"{FEW}|zweimal|dreimal|dritte|zweite"
TAKE = "nehmen|ziehen|bekommen"
PILE = "ablegen|ablagestapel|stapel"
GROUP = "kombination|satz|folge"
POINTS = "punkt|strafe|bonus"
COSTS = "punkt|kosten|strafe"
SPECIAL = "aussetzen|joker|aktionskarte"
LAST = "ausmachen|letzte-karte"
RANK = "ass|zweien|bube|dame|könig"
AMOUNT = "mehr|weniger|entfernen|hinzufügen|mehrere|nur|doppelt"
PLAYERS = "spieler|spielerzahl"

CUES = {
    "name": "titel|name|umbenennen|heißen|überschrift",
    "description": "beschreibung|untertitel|zusammenfassung",
    "ages": "alter|jahre|kinder|altersangabe",
    "minutes": "minuten|dauer|spieldauer|spielzeit|stunde",
    "notes": "notiz|anmerkung|hinweis|erinnerung",
    "players": f"""
        {N}|höchstens|mindestens|mehr|mehrere spieler, spielerzahl, spielerzahl spielen,
        {N}|höchstens|mehr spieler spiel|tisch|platz|mitspielen, anzahl spieler
    """,
    "hand_size": f"""
        handkarten {N}|mehr|weniger|anzahl, austeilen karte {N}|mehr|weniger, austeilen {N},
        jeder|alle|erste {N} karte bekommen|statt|übrig, {N} karte statt, jeder {N} karte,
        erste {N} karte, starthand
    """,
    "deck.numbers": f"""
        wert|karte {N} nur|höchstens|hoch kartensatz|wert, karte|wert 15|20|99 hoch|wert|höchstens,
        entfernen|hinzufügen {N} wert, hoch|niedrig wert|echt kartensatz|entfernen, zahlenbereich,
        rommékarten
    """,
    "deck.colors": f"""
        farbe {AMOUNT}|{FEW}|fünfte|neue kartensatz|karte|spiel,
        entfernen|hinzufügen|fünfte|sechste|neue farbe, lila|violett|orange|rosa|schwarz,
        entfernen rot|blau|grün|gelb, rommékarten, rommékarten statt|kartensatz|spielen,
        pik|herz|karo|kreuz
    """,
    "deck.copies": f"""
        2-kartensatz|3-kartensatz|doppelt-kartensatz|zweiter-kartensatz|mehrere-kartensatz,
        kartensatz|spiel {FEW}|zweite mischen|zusammen, jede karte zweimal|dreimal, exemplar,
        hälfte-kartensatz|nur-1 kartensatz
    """,
    "deck.wilds": f"""
        entfernen joker, entfernen joker hälfte|{N}, joker {N}|{AMOUNT}|ohne kartensatz|spiel|statt,
        mehr-joker|weniger-joker|ohne-joker, joker {AMOUNT} {N}, spielen ohne-joker, anzahl joker
    """,
    "deck.skips": f"""
        entfernen aussetzen, entfernen aussetzen hälfte|{N}, aussetzen {AMOUNT} {N},
        aussetzen {N}|{AMOUNT}|ohne kartensatz|spiel|statt, anzahl aussetzen,
        mehr-aussetzen|weniger-aussetzen|ohne-aussetzen, spielen ohne-aussetzen
    """,
    "deck.by_players": f"""
        kartensatz|joker {N}|mehr|weniger spieler, kartensatz|joker spielerzahl,
        {FEW}|mehr|zweite|dritte kartensatz {N}|mehr|weniger spieler,
        hinzufügen|zweite|dritte kartensatz|joker|spiel {PLAYERS}
    """,
    "deck.actions": f"""
        richtungswechsel, zieh-2, aktionskarte, alle andere aussetzen, karte alle aussetzen,
        neue|eigene|erfunden|gebastelt karte hinzufügen|erfunden|gebastelt,
        nachbar|nächste ziehen {FEW} karte
    """,
    "phases": f"""
        mehr-phase|weniger-phase|eigene-phase|neue-phase|andere-phase|phasenliste,
        phase|letzte-phase ungerade|rückwärts|schwerer|leichter|schwieriger|einfacher,
        nur {N} phase, erste {N} phase nur|spielen, phase {GROUP} {N}, phase {N} farbe,
        phase|letzte-phase {N} ohne-joker|echt, kürzer spiel phase,
        ändern|erfunden|ausgedacht|entfernen|hinzufügen|tauschen phase
    """,
    "scoring.cards": f"""
        {SPECIAL}|echt|karte {COSTS} {N}, zahlenwert, zahlenwert {COSTS}, karte wert {COSTS},
        {SPECIAL} wert {N}, übrig {COSTS}, {SPECIAL} übrig {COSTS}, ohne-punkt|punkt-egal,
        {SPECIAL} {COSTS} doppelt|mehr|weniger|nicht, nicht punkt zählen|aufschreiben|spielen,
        {RANK}|bildkarte {COSTS} {N}
    """,
    "scoring.went_out": f"""
        ausmachen {POINTS}, ausmachen {POINTS} {N}, ausmachen bonus punkt|{N}
    """,
    "scoring.missed_phase": f"""
        fehlversuch {POINTS}, fehlversuch {POINTS} {N}|mehr|doppelt,
        nicht auslegen {POINTS} {N}|mehr
    """,
    "advance.went_out": f"""
        ausmachen überspringen, ausmachen vorrücken {FEW}|mehr|doppelt|bonus,
        ausmachen phase {FEW}|mehr|bonus|geschenkt, ausmachen vorrücken
    """,
    "advance.laid_down": f"""
        nur ausmachen vorrücken, auslegen vorrücken nicht|nur ausmachen,
        auslegen vorrücken|überspringen {FEW}, ausmachen andere wiederholen,
        auslegen wiederholen ausmachen, auslegen reichen|genügt nicht vorrücken
    """,
    "advance.missed_phase": """
        zurück phase, fehlversuch zurück, nicht auslegen zurück, fehlversuch vorrücken,
        alle|jeder vorrücken trotzdem|jede|runde, vorrücken trotzdem,
        alle wiederholen jede runde, nicht wiederholen|hängen phase
    """,
    "advance.after_misses": f"""
        hängen, fehlversuch|hängen|wiederholen {OFTEN} vorrücken|überspringen|geschenkt,
        {OFTEN} versuch|hintereinander|runde fehlversuch|hängen|wiederholen,
        {OFTEN} versuch vorrücken|phase, hängen phase vorrücken|überspringen
    """,
    "advance.order": """
        freie-reihenfolge, freie-reihenfolge phase, wählen phase, zufall phase, reihenfolge phase,
        mischen phase, beliebige|egal|irgendeine phase auslegen|spielen,
        wählen phase hand|karte|ansehen, ansehen karte|hand phase
    """,
    "game_end.finish": """
        letzte-phase gewinnen|ende, letzte-phase ausmachen, letzte-phase sofort,
        letzte-phase auslegen gewinnen|ende|reichen|genügt, gewinnen ausmachen spiel,
        gewinnen sofort auslegen|spiel, letzte-phase gewinnen|ende ausmachen|sofort
    """,
    "game_end.max_rounds": f"""
        {N} runde ende|nur|höchstens|spielen|genau, ende nach {N} runde, feste runde, rundenzahl,
        anzahl|höchstens runde feste|spiel, 1 runde pro phase, kürzer spiel
    """,
    "game_end.winner": """
        niedrig|weniger punkt gewinnen, weit gewinnen, gewinnen punkt egal|phase|nur|entscheiden,
        hoch phase gewinnen, gewinnen punkt nicht|statt phase|erste
    """,
    "game_end.ties": """
        gleichstand, stechen, teilen|gemeinsam gewinnen, gleichstand gewinnen|punkt|spiel
    """,
    "lay_down": f"""
        auslegen teilweise, teilweise phase, auslegen hälfte phase, auslegen einzeln {GROUP},
        auslegen {GROUP} 1|erste|erst später|vorher|zweite,
        auslegen ganz|alle hand|karte|handkarten,
        auslegen auf-einmal, auslegen ausmachen gleich|sofort|auf-einmal,
        phase {GROUP} mehrere|verschiedene zug, ganze-hand phase
    """,
    "groups.runs_wrap": """
        ecke, ecke folge|ass, folge 12 1, ass mitte folge, folge vorn|vorne 1|erste|weiter
    """,
    "groups.aces": "ass hoch|niedrig, ass hoch niedrig, ass nach könig, ass ende|erste folge",
    "groups.sets_may_match": """
        satz gleich|verschieden wert, 2 satz gleich|verschieden, 2-satz gleich|verschieden wert
    """,
    "groups.extra_cards": f"""
        auslegen mehr karte {GROUP}|phase, genau|exakt auslegen|{GROUP}|phase,
        auslegen nur|mehr verlangt|gefordert|nötig, mehr {GROUP} verlangt|gefordert|nötig
    """,
    "groups.extra": f"""
        mehr-kombination|mehr-satz|mehr-folge|neue-kombination|neue-satz|neue-folge,
        auslegen mehr|neue|andere {GROUP}, auslegen mehr|neue|beliebige {GROUP} nach,
        mehr|neue {GROUP} neben|außer
    """,
    "groups.one_color_runs": "folge farbe|einfarbig, folge farbe gleich|1|alle|jede, einfarbig",
    "groups.same_color_runs": """
        folge lücke|anschließen, folge gleich farbe lücke|anschließen|hintereinander,
        2-folge farbe gleich|verschieden, folge verschieden farbe, teilen folge 2|lange
    """,
    "wilds.numbers": f"{RANK} joker, wert-joker, bestimmte wert|karte joker",
    "wilds.as_natural": f"""
        {RANK} echt|normal, {RANK} echt|normal joker|satz|folge, {RANK} selbst,
        {RANK} joker eigene platz|wert, satz zweien
    """,
    "wilds.min_naturals": f"""
        echt mindestens|{N} {GROUP}|phase, mindestens echt, {GROUP}|phase nur-joker|lauter-joker,
        {GROUP} echt
    """,
    "wilds.max_per_group": f"""
        joker höchstens|nur|hälfte {GROUP}|phase, joker {N} pro {GROUP}|phase, höchstens joker,
        hälfte joker, joker echt mehr|überzahl, nicht joker {GROUP},
        joker höchstens|nur|mehr {N} {GROUP}|phase
    """,
    "wilds.limit_hits": """
        joker anlegen höchstens|hälfte, joker anlegen nicht, joker höchstens anlegen|später zählen
    """,
    "wilds.swap": f"""
        tauschen joker, tauschen joker echt|tisch|{GROUP}|karte,
        nehmen joker tisch|{GROUP}|auslegen,
        joker echt|karte platz|stelle|stehen nehmen
    """,
    "wilds.swap_in": """
        tauschen joker folge nur|satz, tauschen joker satz nicht, tauschen nur folge,
        tauschen satz nicht
    """,
    "wilds.take_from_discard": f"""
        joker {TAKE} {PILE}, joker {PILE} tot|bleiben|liegen|oben, nehmen joker
    """,
    "hitting.targets": f"""
        anlegen eigene|andere|jemand|alle|überall,
        anlegen eigene|andere {GROUP}|phase|karte|auslage,
        anlegen nur eigene, anlegen andere nicht, legen karte eigene|andere {GROUP}|phase
    """,
    "hitting.same_turn": """
        anlegen gleich|nächste|später zug|runde, anlegen warten, anlegen sofort|erst,
        anlegen auslegen zug|runde, anlegen auslegen warten|sofort|gleich|nächste|erst
    """,
    "skips.target": """
        aussetzen nachbar|nächste, aussetzen wählen|ziel|treffen, aussetzen beliebig|führende,
        aussetzen nachbar|nächste|wählen nur|nicht|jemand|spieler
    """,
    "skips.stack": f"""
        aussetzen ansammeln|stapeln, aussetzen {FEW}|mehr gleich|1 spieler,
        aussetzen {FEW}|mehr|zweimal|dreimal auf-einmal|liegen|runde, mehrere aussetzen
    """,
    "skips.twice_running": """
        aussetzen hintereinander, aussetzen zweimal|nochmal|erneut,
        aussetzen zweimal|2 hintereinander|gleich, aussetzen immun|geschützt|schutz|sicher,
        aussetzen gleich-spieler nicht
    """,
    "skips.take_from_discard": f"aussetzen|aktionskarte {TAKE} {PILE}, nehmen aussetzen",
    "discards.piles": f"""
        ablagestapel {FEW}|eigene|jeder|zweite|mehr, stapel eigene|{FEW} ablegen,
        eigene-ablagestapel|2-ablagestapel|3-ablagestapel|eigene-stapel
    """,
    "discards.take": f"""
        auslegen {TAKE} {PILE} nach, auslegen {TAKE} {PILE} nicht|nur,
        auslegen nur nachziehstapel|verdeckt, auslegen ziehen nachziehstapel|verdeckt
    """,
    "discards.first": f"""
        aufdecken erste|austeilen, erste ablagestapel {SPECIAL}|echt, aufdecken {SPECIAL}|echt,
        aufdecken erste|austeilen {SPECIAL}|echt, erste-karte {SPECIAL}|echt
    """,
    "discards.saves": """
        aufheben, aufheben karte, karte verdeckt später|statt,
        behalten karte nächste|später runde, aufheben karte später|runde|statt|stapel
    """,
    "buying.per_round": f"""
        kaufen, kaufen {PILE}|karte, außer-reihe {TAKE}|{PILE},
        kaufen {N}|höchstens|unbegrenzt|zweimal|dreimal runde|pro,
        jemand|andere rufen|fragen|nehmen ablegen zug|nachbar
    """,
    "buying.penalty": f"""
        kaufen strafe|kosten|gratis|umsonst|kostenlos, kaufen mehr|strafe karte {N}|{TAKE},
        außer-reihe strafe|kosten|mehr, strafkarte
    """,
    "going_out": """
        schweben, ausmachen ablegen, ausmachen ablegen nicht|behalten|nur|letzte|karte,
        ausmachen anlegen letzte|alle, letzte-karte ablegen|anlegen,
        behalten|übrig ablegen 1|karte ende|letzte, ablegen ende runde
    """,
    "last_card": f"""
        {LAST} {SPECIAL}, {LAST} {SPECIAL} nicht|ablegen, {LAST} echt, ende {SPECIAL} nicht,
        letzte ablegen|karte {SPECIAL}|echt nicht|nur
    """,
    "last_turn": """
        letzter-zug, ausmachen letzter-zug, ausmachen alle|andere|jeder zug|chance|einmal,
        ausmachen alle|andere auslegen|anlegen nach
    """,
    "stalemate_turns": f"""
        abbrechen, höchstens zug runde, runde ende|höchstens nach {N} zug,
        nicht ausmachen runde ende|{N} zug, runde lange ende|neu
    """,
}
