from django.urls import include, path

from games.rulesets import api, drafts, editor, finder, imports, score_sheet, tools, views
from games.site.api import keys

# Each of these is there for the newest revision, and for revision N.
of_a_revision = [
    path("", views.rules_sheet, name="sheet"),
    path("qr.png", views.qr_code, {"kind": "png"}, name="sheet-png"),
    path("qr.svg", views.qr_code, {"kind": "svg"}, name="sheet-svg"),
    path("rules.yaml", views.download, name="download"),
    path("rules.html", views.download_page, name="download-page"),
    path("print/", views.print_sheet, name="print"),
    path("scores/", score_sheet.score_sheet, name="score-sheet"),
]

urlpatterns = [
    path("", views.home, name="home"),
    path("new/", editor.new, name="new"),
    path("r/<code:code>/", include(of_a_revision)),
    path("r/<code:code>/<int:number>/", include(of_a_revision)),
    path("r/<code:code>/<int:number>/restore/", views.bring_back, name="bring-back"),
    path("r/<code:code>/edit/", editor.edit, name="edit"),
    path("r/<code:code>/history/", views.history, name="history"),
    path("r/<code:code>/playtest/", views.playtest, name="playtest"),
    path("r/<code:code>/pin/", views.pin, name="pin"),
    path("r/<code:code>/delete/", views.delete, name="delete-rules"),
    path("editor/check/", drafts.check, name="editor-check"),
    path("editor/fields/", drafts.fields, name="editor-fields"),
    path("editor/pasted/", imports.pasted, name="editor-pasted"),
    path("editor/words/", tools.words, name="editor-words"),
    path("editor/menus/", tools.menus_for, name="editor-menus"),
    path("editor/shelf/", tools.shelf, name="editor-shelf"),
    path("editor/difficulty/", drafts.difficulty, name="editor-difficulty"),
    path("editor/upload/", imports.upload, name="editor-upload"),
    path("editor/playtest/", drafts.playtest, name="editor-playtest"),
    path("editor/surprise/", tools.surprise, name="editor-surprise"),
    path("format/", views.format_reference, name="format"),
    path("format/schema.json", views.format_schema, name="format-schema"),
    path("api/v1/validate/", api.Validate.as_view(), name="api-validate"),
    path("api/v1/settings/", finder.Settings.as_view(), name="api-settings"),
    path("api/v1/rulesets/<code:code>/", api.OneRuleset.as_view(), name="api-ruleset"),
    *keys.routes("api/v1/rulesets/<code:code>/", "ruleset", api.held),
    path(
        "api/v1/rulesets/<code:code>/playtest/", api.RulesetPlaytest.as_view(), name="api-playtest"
    ),
    path("api/v1/rulesets/<code:code>/referee/", api.Referee.as_view(), name="api-referee"),
]
