"""More Spanish cases, written as in `test_rules.py`."""

import pytest

from tests.engine.grading.grading import grade
from tests.engine.grading.test_rules import cases

CASES = """
I write to my mother. = Escribo a mi madre. + Le escribo a mi madre - Les escribo a mi madre - Te escribo a mi madre
I give my parents a gift. = Les doy un regalo a mis padres. + Doy un regalo a mis padres
I write to her. = Le escribo. - Escribo
I send a letter to my country. = Envío una carta a mi país. - Le envío una carta a mi país
I eat an apple. = Como{comer} una manzana. + Me como una manzana - Se como una manzana
They drink water. = Beben agua. - Se beben agua
The train has arrived. = El tren ha llegado. + Ha llegado el tren - Ha el tren llegado
It's a beautiful city. = Es una ciudad hermosa. + Es una hermosa ciudad - Es hermosa una ciudad
It's a red house. = Es una casa roja. - Es una roja casa
There's milk in the fridge. = Hay leche en la nevera. + En la nevera hay leche - Hay en la leche nevera
Can you help me? = ¿Puedes ayudarme? + ¿Me ayudas? + ¿Me ayuda usted? - ¿Te ayudo?
Can you swim? = ¿Puedes nadar? - ¿Nadas?
I can't see the sea. = No veo el mar. + No puedo ver el mar - Puedo ver el mar
They didn't even call. = Ni siquiera llamaron. + Ellos ni siquiera llamaron - Ni siquiera tú llamaron
Turn off the heat and serve it. = Apaga el fuego y sírvela. + Apaga el fuego y sírvelo
The key? I have it. = ¿La llave? La tengo. - ¿La llave? Lo tengo
It started ten minutes ago. = Empezó hace diez minutos. + Ha empezado hace diez minutos
The soup is ready. = La sopa está lista. + La sopa está preparada - La sopa está preparado
He's clever. = Es listo. - Es preparado
I'll lend it to you. = Te lo presto. + Te lo dejo
I've swept and ironed. = He barrido y planchado. - Barrí y planchado
I have a meeting. = Tengo una reunión. + Tengo una junta - Tengo una junto
In my opinion, it's easy. = En mi opinión, es fácil. - En mi punto de vista, es fácil
Although it's old, I like it. = Aunque es viejo, me gusta. + Me gusta a pesar de que es viejo
Although it's old, I like it. = Aunque es viejo, me gusta. - Aunque me gusta, es viejo
I read before class. = Leo antes de clase. + Antes de clase leo - Antes de leo clase
The party is after lunch. = La fiesta es después del almuerzo. - Después del almuerzo la fiesta es
Where will you live in the future? = ¿Dónde vivirás en el futuro? + En el futuro, ¿dónde vas a vivir?
I'm selling the computer. = Vendo el ordenador. + La computadora la vendo - La computadora lo vendo - El ordenador vendo
I finished the project. = Acabé el proyecto. + El proyecto lo acabé - Lo acabé el proyecto
The movie is boring. = La película es aburrida. + Es aburrida la película - Es aburrido la película
I need two pens. = Necesito dos bolígrafos. + Me hacen falta dos bolis - Me hace falta dos bolis - Hago falta dos bolis
I can't sleep. = No puedo dormir. + No consigo dormir - Consigo dormir
Dogs can't come in. = Los perros no pueden entrar. - Los perros no consiguen entrar
I'm tired. = Estoy cansado. + Me siento cansada - Siento cansado - Se siente cansado
The car is very dirty. = El coche está muy sucio. + El coche está sucísimo - El coche está sucísima
Her husband is French. = Su esposo es francés. + El marido de ella es francés - El marido de él es francés
Can I come in? = ¿Puedo entrar? + ¿Podría entrar? - ¿Podía entrar?
Try to be as brief as possible. = Trata de ser lo más breve posible. - Trata de ser lo más largo posible
I'm very happy. = Estoy muy feliz. + Estoy muy contento
There was no other way. = No [había|hubo] otra manera. + No ha habido otra forma
I left my camera. = Dejé [la|mi] cámara. + Mi cámara la he dejado
"""


@pytest.mark.parametrize(("language", "line", "answer"), list(cases("es", CASES)))
def test_spanish(language, line, answer):
    assert grade(line, answer[1:], language).verdict == ("correct" if answer[0] == "+" else "wrong")


def test_a_correction_keeps_capitals_that_are_not_due_to_their_place():
    result = grade("The Earth is big today. = Hoy la Tierra es grande.", "La tierra es pequeña hoy")
    assert "Tierra" in result.answer
