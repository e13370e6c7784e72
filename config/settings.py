SECRET_KEY = ""
INSTALLED_APPS = ["questions", "grading", "profiles"]
