from practice.languages.shape import Language

LANGUAGE = Language(usual_curriculum="renjiao")
