"""Words that surround names in sheets, chats and emails, in English, Spanish and French.

They are written as `names.plain_words` gives them. In other languages names and codes are still
found, but a heading may be taken for a pupil.
"""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# In a column's heading.
PART_OF_NAME = _words(
    "first last given family surname forename firstname lastname apellido apellidos prenom famille"
)
NAME = _words(
    "name names nickname fullname surname forename firstname lastname pupil pupils student "
    "students learner child nombre nombres apellido apellidos llamas alumno alumna alumnos "
    "estudiante nom noms prenom appelles eleve eleves"
)
CODE = _words("code codes codigo codigos link enlace")
CLASS = _words("class clase classe")
SPELLINGS = _words("spellings grafias orthographes")
ADDRESS = _words("email mail username correo usuario courriel utilisateur")
OTHER_COLUMN = _words(
    "timestamp time date id number no teacher school parent score grade marca temporal hora fecha "
    "numero docente maestro maestra horodateur horodatage heure enseignant"
)
HEADING = NAME | PART_OF_NAME | CODE | CLASS | ADDRESS | OTHER_COLUMN

# In place of a name, in a row that a teacher has added to a sheet.
SUMS = _words("total totals sum average suma promedio somme moyenne")

# In a title, and hardly ever in a name.
TITLE = (
    CODE
    | CLASS
    | _words(
        "grade year room week term period group homework task lesson lessons results responses "
        "roster register list names pupils students school progress club mr mrs ms miss oware "
        "morabaraba seeds grado semana grupo tarea lista alumnos respuestas semaine groupe devoirs "
        "liste eleves reponses mme"
    )
)

# Any of these makes its line a sentence.
SENTENCE = CODE | _words(
    "is are am was its this here hi hello hey dear thanks thank please regards cheers sent from "
    "wrote done finished absent hola soy aqui gracias saludos enviado llamo bonjour salut "
    "voici voila suis merci cordialement envoye appelle"
)
# In a sentence these are no part of a name either, though they may begin with a capital.
SMALL = SENTENCE | _words(
    "i m s a it my me the and for to you your good morning afternoon best kind look see mr mrs ms "
    "miss sir teacher oware morabaraba mi es el este esta profe maestra maestro mon ma le je c est "
    "madame monsieur maitresse name lien ok yes sorry"
)

# The labels of an email's first lines.
SENDER = _words("from de")
MAIL_HEADER = _words("to cc bcc subject date sent para asunto fecha enviado a objet envoye")

_MONTHS = _words(
    "january february march april may june july august september sept october november december "
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre "
    "janvier janv février févr mars avril mai juin juillet juil août septembre octobre novembre "
    "décembre"
)
# A pattern for a month's name, whole or cut short.
MONTH = f"(?:{'|'.join(sorted(_MONTHS | {month[:3] for month in _MONTHS}))})"
