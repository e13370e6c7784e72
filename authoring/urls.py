from django.urls import include, path

from authoring.pages import bank, editor, exchange, imports, pictures, reports, skills

app_name = "authoring"
urlpatterns = [
    path("questions/", bank.bank, name="bank"),
    path("questions/new/", editor.new_question, name="new_question"),
    path("questions/preview/", editor.preview, name="preview"),
    path("questions/try/<int:number>/", editor.try_answer, name="try_answer"),
    path("questions/<int:item_id>/", bank.question, name="question"),
    path("questions/<int:item_id>/edit/", editor.edit_question, name="edit_question"),
    path("questions/<int:item_id>/share/", bank.share, name="share"),
    path("questions/<int:item_id>/withdraw/", bank.withdraw, name="withdraw"),
    path("questions/<int:item_id>/delete/", bank.delete, name="delete"),
    path("questions/<int:item_id>/dismiss-reports/", reports.dismiss_reports, name="dismiss_reports"),
    path("questions/import/", imports.start_import, name="start_import"),
    path("questions/import/sample.csv", imports.sample_sheet, name="sample_sheet"),
    path("questions/import/<int:import_id>/", imports.show_import, name="import"),
    path("questions/import/<int:import_id>/<int:place>/", imports.mend_import, name="mend_import"),
    path("questions/export/", exchange.export, name="export"),
    path("questions/pictures/", pictures.add_picture, name="add_picture"),
    path("questions/pictures/<slug:name>/", pictures.picture, name="picture"),
    path("questions/reports/", reports.reports, name="reports"),
    path("questions/skills/", skills.skills, name="skills"),
    path("questions/find-skills/", skills.find, name="find_skills"),
    path("questions/samples/", skills.samples, name="skill_samples"),
    path("questions/skills/new/", skills.edit_skill, name="new_skill"),
    path("questions/skills/<slug:skill_id>/", skills.edit_skill, name="edit_skill"),
    path("exercises/<int:exercise_id>/report/", reports.report, name="report"),
    path("", include("authoring.exam.urls")),
    path("", include("authoring.drafting.urls")),
]
