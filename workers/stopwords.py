"""English words that carry grammar rather than content."""

_WORDS = """
a about above after again against all also am an and any are as at be because been before being below between both but
by can could did do does doing down during each few for from further had has have having he her here hers him his how
however i if in into is it its itself just may me might more most much must my no nor not now of off on once one only
or other our out over own per same she should so some such than that the their them then there these they this those
through to too under until up upon us very was we were what when where which while who whom whose why will with within
without would you your
"""
STOPWORDS = frozenset(_WORDS.split())
