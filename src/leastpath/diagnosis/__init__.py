"""Why a program is wrong: a small failing input, the faulty line, the likely mistake."""
