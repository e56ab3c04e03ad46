from games.site.languages.catalogs import language

GERMAN = language("de")
auf_deutsch = GERMAN.text
