"""A setter's text, read sentence by sentence.

`vocabulary` turns words into *terms*, so that "increase" and "get larger" are the same. `phrases`
joins the terms whose order matters, such as "at least 5". `wordings` lists the sets of terms that
state a rule, and `sentences` cuts a text into clauses that each have such a set.

All of it is an allow-list. One word, number or "not" that no wording allows is enough for its
sentence to be reported as not understood.
"""
