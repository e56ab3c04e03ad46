"""What people say when they mean a setting, beyond the words that it has for itself.

A cue's words may come in any order, with others between them. `a|b` is either word, and `a-b` is
both, side by side. Each stands for all that `words.SAME` reads as it.
"""

N = "1|2|3|4|5|6|7|8|9|10|11|12|15|20|25|50|99"
FEW = "2|3|4|5|6|several"
TAKE = "take|draw|choose"
PILE = "discard|discard-pile|pile"
GROUP = "group|set|run"
POINTS = "point|penalty|bonus"
SPECIAL = "skip|wild|action-card"
LAST = "go-out|last-card|last-discard"
RANK = "ace|deuce|jack|queen|king"
AMOUNT = "more|fewer|remove|add|several|only|twice"

CUES = {
    "name": "title|name|rename|call-game",
    "description": "description|subtitle|summary|tagline|blurb",
    "ages": "age|years-old|kids|children",
    "minutes": "minutes|duration|long-game|hour",
    "notes": "note|reminder|unrefereed",
    "players": f"""
        {N}|most|least|more|several player, {N}|most|more-player player deck|game|table|seat,
        number-player|big-group|crowd|seats
    """,
    "hand_size": f"""
        hand-size|bigger-hand|smaller-hand|starting-hand, deal card {N}|more|fewer, deal {N},
        first|everyone card {N} hand|each|instead, {N} card hand instead|first|only,
        everyone first|receive {N} card, card each {N}
    """,
    "deck.numbers": f"""
        number|natural|card|deck {N} most|through|high|only|range deck|number|natural,
        card move-on|most|through 15|20|99, remove|add {N} deck|number|natural,
        high|low number|natural deck, number-range, playing-cards, ace king deck
    """,
    "deck.colors": f"""
        color {AMOUNT}|{FEW}|fifth|new deck|card, remove|add|fifth|sixth|new color,
        purple|orange|pink|black|teal, remove red|blue|green|yellow, playing-cards,
        playing-cards instead|deck|play, spade|heart|diamond|club
    """,
    "deck.copies": f"""
        2-deck|3-deck|twice-deck|second-deck|more-deck|several-deck|half-deck, copy,
        deck {FEW}|second shuffle|together|combine|mix, each card {N} deck
    """,
    "deck.wilds": f"""
        remove wild, remove wild half|{N}, wild {N}|{AMOUNT}|not deck|game|instead,
        more-wild|fewer-wild|not-wild, wild {AMOUNT} {N}, play not-wild
    """,
    "deck.skips": f"""
        remove skip, remove skip half|{N}, skip {N}|{AMOUNT}|not deck|game|instead,
        more-skip|fewer-skip|not-skip, skip {AMOUNT} {N}, play not-skip
    """,
    "deck.by_players": f"""
        deck|wild {N}|more|fewer player, {FEW}|more|second|third|other deck {N}|more|fewer player,
        deck|wild depend player, add deck|wild player|big-group|crowd
    """,
    "deck.actions": f"""
        reverse, draw-2, action-card, skip-everyone|skip-all|everyone-skip|other-skip,
        card next-player|other|anyone|target draw|take {FEW} force|play|give,
        new|invent|custom|blank|own card add|invent|blank, card play backwards|opposite,
        card skip everyone, next-player draw {FEW}
    """,
    "phases": f"""
        {N}|more|fewer|own|custom|new|different|harder|easier|add|remove|change phase list|only|own,
        phase-list|more-phase|fewer-phase|own-phase|new-phase|custom-phase|add-phase,
        phase|last-phase odd|even|backwards|reverse|harder|easier, first {N} phase only|play,
        phase {GROUP} {N}, phase|last-phase {N} not-wild|natural, fewer game phase,
        phase|last-phase deal more|{N} card, phase {N} color, last-phase first|down-1 1,
        judge|swap|rewrite|invent|reorder|remove phase
    """,
    "scoring.cards": f"""
        {SPECIAL}|natural|card point|cost|count {N}, face-value, card value point,
        {SPECIAL} value {N},
        leftover point|cost|count|penalty, not-point|point-off|ignore-point,
        {SPECIAL} point|cost|penalty twice|more|fewer|not|hand, not point keep|count|track|bother,
        {RANK}|face-card point|cost|count {N}
    """,
    "scoring.went_out": f"go-out {POINTS}, go-out {POINTS} {N}, go-out bonus point|{N}",
    "scoring.missed_phase": f"""
        miss {POINTS}, miss {POINTS} {N}|more|add|twice, not lay-down {POINTS} {N}|more|add
    """,
    "advance.went_out": f"""
        go-out jump, go-out move-on {FEW}|more|twice|bonus, go-out phase {FEW}|more|bonus|free,
        go-out move-on
    """,
    "advance.laid_down": f"""
        only go-out move-on, lay-down move-on not|only go-out, lay-down move-on|jump {FEW},
        go-out other repeat, lay-down repeat go-out, go-out move-on unless|enough|order
    """,
    "advance.missed_phase": """
        go-back, miss go-back, miss move-on, everyone move-on regardless|each|every|round,
        move-on regardless, everyone repeat|same phase each|every round, not repeat|stuck phase,
        1 phase per|each round everyone
    """,
    "advance.after_misses": f"""
        stuck, miss|stuck|repeat {FEW}|twice|third move-on|jump|pass|free,
        {FEW}|twice|third try|times|in-row|round miss|stuck|repeat, {FEW}|third try move-on|phase,
        stuck phase move-on|jump|pass
    """,
    "advance.order": """
        any-order, any-order phase, choose phase, random phase, order phase, shuffle phase,
        whichever|whatever|any phase lay-down|try|work|play|go, choose phase hand|card|look|see,
        phase draw|assign|deal each|every round random|assign|hat|slip
    """,
    "game_end.finish": """
        last-phase win|end, last-phase go-out, last-phase lay-down win|end|enough,
        last-phase immediately, win go-out game, win immediately lay-down|game,
        last-phase win|end go-out|immediately
    """,
    "game_end.max_rounds": f"""
        {N} round|hands end|only|most|play|exactly|game, number|most round fixed|set|game|most,
        end after {N} round|hand|deal, fixed round|hand, 1 round per|each phase, fewer game
    """,
    "game_end.winner": """
        low|least point win, furthest win, win point regardless|phase|only|decide, high phase win,
        win point not|instead phase|first
    """,
    "game_end.ties": "tie, playoff, share|joint|split|co win, tie win|point|game, 2 win same",
    "lay_down": f"""
        lay-down part, part phase, lay-down half phase, lay-down {GROUP} 1|first later|early|before,
        lay-down whole|all|every hand|card, lay-down all-at-once, lay-down go-out same|immediately,
        hold|keep|wait until go-out lay-down|hand|all, phase {GROUP} several|different turn,
        whole-hand phase, lay-down early, concealed
    """,
    "groups.runs_wrap": """
        wrap, wrap run|ace, run 12 1, run high low continue|connect|back|after, ace middle run
    """,
    "groups.aces": "ace high|low, ace high low, ace after|follow|above king, ace end|top run",
    "groups.sets_may_match": """
        set same|different number|value, 2 set same|different, 2-set same|different number|value
    """,
    "groups.extra_cards": f"""
        lay-down more card {GROUP}|phase, exact|exactly lay-down|{GROUP}|phase,
        lay-down only least|required|size, more {GROUP} required|size|ask|call
    """,
    "groups.extra": f"""
        more-group|more-set|more-run|new-group|new-set|new-run|other-set|other-run|second-set,
        lay-down more|new|other {GROUP} after|once, more|new {GROUP} beyond|besides|outside,
        lay-down any {GROUP} after|once {N}
    """,
    "groups.one_color_runs": "run color, run color same|1|all|every",
    "groups.same_color_runs": """
        run gap|touch, run same color gap|touch|in-row, 2-run color same|different,
        run different color, split|break run 2|long
    """,
    "wilds.numbers": f"{RANK} wild, deuces-wild, number-wild, wild-number",
    "wilds.as_natural": f"""
        {RANK} natural, {RANK} natural wild|set|run, {RANK} itself, {RANK} wild own place,
        set deuce
    """,
    "wilds.min_naturals": f"""
        natural least|{N} {GROUP}|phase, least natural, {GROUP}|phase all-wild|only-wild|whole-wild,
        {GROUP} natural
    """,
    "wilds.max_per_group": f"""
        wild most|only|half {GROUP}|phase, wild {N} per|each {GROUP}|phase, most wild, half wild,
        wild natural more|outnumber, not wild {GROUP}, wild most|only|more {N} {GROUP}|phase
    """,
    "wilds.limit_hits": """
        wild hit most|half, wild hit not, wild most|half hit|later|after count|apply|hold|even
    """,
    "wilds.swap": f"""
        swap wild, swap wild natural|table|{GROUP}|card, take wild table|{GROUP}|lay-down,
        wild natural|card place|stand|represent take|free, wild move {GROUP}|table
    """,
    "wilds.swap_in": "swap wild run only|set, swap wild set not, swap only run, swap set not",
    "wilds.take_from_discard": f"""
        wild {TAKE} {PILE}, wild {PILE} dead|stay|freeze|bury|top, take wild
    """,
    "hitting.targets": f"""
        hit own|other|anyone, hit own|other|anyone {GROUP}|phase|card, hit only own,
        add|play|put card own|other {GROUP}|phase
    """,
    "hitting.same_turn": """
        hit same|next|following|later turn, hit wait, hit immediately, hit lay-down turn,
        hit lay-down wait|immediately|same|next|until
    """,
    "skips.target": """
        skip next-player, skip choose|target, skip anyone|any|leader|whomever,
        skip next-player|choose|target only|not|anyone|player
    """,
    "skips.stack": f"""
        skip stack, skip {FEW}|more same|1 player, skip {FEW}|more|twice immediately|front|round,
        skip gang, skip twice|again player
    """,
    "skips.twice_running": """
        skip in-row, skip twice|again, skip twice|again|2 in-row|same|until,
        skip immune|immunity|safe|protect, skip same-player not
    """,
    "skips.take_from_discard": f"skip|action-card {TAKE} {PILE}, take skip",
    "discards.piles": f"""
        discard-pile {FEW}|own|each|second|more|everyone|per, pile own|{FEW} discard,
        discard front own|each|everyone, own-discard-pile|2-discard-pile|3-discard-pile
    """,
    "discards.take": f"""
        lay-down {TAKE} {PILE} after|once, lay-down {TAKE} {PILE} not|only,
        lay-down only draw-pile|deck, lay-down draw draw-pile|deck after|once
    """,
    "discards.first": f"""
        turn-up first|deal, first discard-pile {SPECIAL}|natural, turn-up {SPECIAL}|natural,
        turn-up first|deal|dealer {SPECIAL}|natural, first-discard|first-card {SPECIAL}|natural
    """,
    "discards.saves": """
        save, save card, card face-down|aside|side later|instead,
        keep|hold card next|later round|deal|hand, save card later|round|instead|pile
    """,
    "buying.per_round": f"""
        buy, buy {PILE}|card, out-of-turn {TAKE}|{PILE},
        buy {N}|most|unlimited round|times|per|hand,
        anyone|other call|ask|knock|shout|take discard turn|next-player|pass
    """,
    "buying.penalty": f"""
        buy penalty|cost|price|free|pay, buy more|penalty card {N}|draw|take,
        out-of-turn penalty|cost|price|more
    """,
    "going_out": """
        float, go-out discard, go-out discard not|keep|only|last|end, go-out hit last|all|every,
        last-card discard|hit, keep|hold discard 1|card end|last, discard end round|hand
    """,
    "last_card": f"""
        {LAST} {SPECIAL}, {LAST} {SPECIAL} not|discard, {LAST} natural, end {SPECIAL} not,
        last discard|card {SPECIAL}|natural not|only
    """,
    "last_turn": """
        last-turn, go-out last-turn, go-out everyone|other turn|chance|go,
        go-out round continue|end|around other|everyone, go-out other|everyone lay-down|hit after
    """,
    "stalemate_turns": f"""
        stalemate, most turn round, round end|most after {N} turn, not go-out round end|{N} turn,
        round long end|redeal
    """,
}
