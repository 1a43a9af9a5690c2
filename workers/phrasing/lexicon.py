"""Classes of words that a dictionary's parts of speech do not tell apart."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = _words("a an the")
PREPOSITIONS = _words("""
about above after against as at before below between by during for from in into of on over per since through to under
until versus via vs with within without
""")
# A thing has "a length of 4 m", but not "a nitrate of 3 mg/L".
QUANTITIES = _words("""
allowance altitude amount area average balance base bonus budget capacity change charge circumference commission
concentration cost count coupon cover deficit delay density deposit depth diameter difference discount distance
dividend dose duration efficiency elevation error expense exposure factor fare fee fine frequency gain headcount
height index interval latency length level life lifespan limit load loss magnitude margin mass mileage notice output
payload payment penalty percentage period population premium pressure price principal profit quantity radius range
rate rating ratio reading refund rent resolution result return runtime runway salary score share size span speed spread
stay strength surplus target temperature tenure term thickness time total turnover valuation value variance velocity
voltage volume wage wait warranty weight width workforce yield attendance income entitlement
""")
MASS_NOUNS = _words("""
adherence attendance availability breakage capex capital cash churn compliance consumption coverage debt demand
downtime employment energy enrolment enrollment equity expenditure funding growth humidity income inflation interest
inventory moisture occupancy output overtime ownership pay production profit rainfall rent revenue ridership scrap
snowfall spend spending stock tax throughput traffic turnover unemployment uptime usage utilisation utilization waste
EBITDA ARR MRR GMV
""")
# Plurals whose figure does not count them.
SUMS = _words("""
arrears assets charges costs dividends earnings emissions expenses fees funds liabilities odds payables prices proceeds
profits rates receipts receivables reserves revenues sales savings takings taxes wages
""")
PERSONS = _words("""
adviser advisor agent analyst applicant artist athlete author batter bowler candidate client clinician coach contact
customer doctor driver employee engineer guest investigator manager member nurse officer patient person physician
player policyholder provider pupil rep representative researcher resident rider runner speaker student surgeon swimmer
teacher technician tutor volunteer worker
""")
WHAT_ONE_IS = _words("all-star customer holder maker member owner record resident smoker student veteran")
PLURALS_BEFORE_NOUNS = _words("arts benefits claims customs goods kids parts records returns sales savings sports")
# Participles that are said of the subject without "was".
DONE_BY_SUBJECT = _words("""
applied arrived attended clinched closed competed conceded departed died ended expired failed graduated joined lost met
opened passed played qualified reached responded scored started studied went won worked
""")
ONGOING = _words("accepting awaiting fasting hiring offering operating pending running selling taking trading working")
STATES = _words("active available complete due onboard open pending present valid welcome")
LASTING = _words("accepted allowed enabled hedged included needed permitted provided recommended required supported")
HAPPENS_OR_NOT = _words("declared detected found issued lost observed raised recorded reported requested sent")
# They end an adjective, as in "gift wrapped" and "wheelchair accessible".
COMPOUND_ENDS = _words("""
accessible approved assisted based blind certified compatible compliant conditioned eligible evident free friendly made
operated owned paced powered proof ready registered resistant safe treated washable wrapped
""")
FEELINGS = _words("""
amazing appealing challenging charming demanding engaging exciting inspiring interesting intriguing inviting promising
refreshing relaxing rewarding soothing stunning surprising welcoming
""")  # adjectives that the dictionary has only as verbs
CHIEFLY_NOUNS = _words("capital client executive material objective patient potential resident signal terminal total")
PARTICLES = _words("back down off out up")
