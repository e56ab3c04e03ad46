"""The words and marks that hold a phase together."""

from rules.variant.reading.grammar.parts import traits
from rules.variant.reading.grammar.phrases import Phrase
from rules.variant.reading.grammar.tokens import Word

PHRASES = [
    Phrase(Word.NUMBER, "<n> [weiter~]"),
    Phrase(Word.SIZE, r"\d{1,3}er"),
    Phrase(
        Word.COLOR, "farb | farbe (?= aus | von | gerade | ungerade)", states=traits(one_color=True)
    ),
    # "Gleiche Farbe und Zahlen" asks for both.
    Phrase(Word.CARDS, "karten? | spielkarten | stück | (?<! und) (zahlen | werten?)"),
    Phrase(Word.OF, "aus | von | vom | zu | à | á | a | [der | mit] länge [von] | bestehend aus"),
    Phrase(Word.WITH, "mit"),
    Phrase(Word.SLASH, "/"),
    Phrase(Word.EACH, "je | jeweils | jede | jeder (?! karte)"),
    Phrase(Word.TIMES, "x | mal"),
    Phrase(
        Word.ALSO, "sowie | dazu | außerdem | zusätzlich | dann | noch | gefolgt von | als auch"
    ),
    Phrase(Word.AND, r"\+ | & | und | plus"),
    Phrase(Word.COMMA, ", | ;"),
    Phrase(Word.BREAK, r"- | – | — | : | \. | ! | \| | =", "aber | jedoch | wobei | also"),
    Phrase(Word.OPEN, r"\( | \["),
    Phrase(Word.CLOSE, r"\) | \]"),
    Phrase(Word.ALL, "alle | alles | nur | ausschließlich | komplett | lauter"),
    Phrase(Word.AT_LEAST, "mindestens | wenigstens"),
    Phrase(Word.OR_MORE, "oder (mehr | länger) | lang"),
    Phrase(Word.INCLUDING, "inklusive | darunter | davon | einschließlich"),
    Phrase(Word.LINK, "in | im | <the> | muss | müssen | ist | sind"),
]
