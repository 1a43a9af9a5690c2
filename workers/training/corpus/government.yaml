- name: building permit
  fields:
    id: ["permit|permit_no", "BP-<10000-99999>"]
    who: ["applicant|applicantName", "<person>|<company>"]
    addr: ["address|site_address", "<street>"]
    work: ["proposed work|Work Type", "a rear extension|a loft conversion|demolition|solar panels|a new garage"]
    filed: ["filed|date_filed", "<date>"]
    fee: ["fee|permit_fee", "<cur><80-2,400>"]
    obj: ["objections|objection_count", "<2-40>|0"]
    st: ["status|Application Status", "approved|pending|under review|refused|withdrawn"]
    her: ["listed building|listed_building", "<bool>"]
  openings:
    - "{who} applied for permit {id} for {work} at {addr}."
    - "The application for permit {id}, filed on {filed}, is {st}."
    - "Permit {id} concerns a [vacant|detached] property at {addr}."
    - "Permit application {id} for {work} has drawn {obj} objections."
  sentences:
    - "It was filed on {filed} with a fee of {fee}."
    - "The application is {st}, having attracted {obj} objections."
    - "The property at {addr} {her?is a listed building|is not a listed building}."
    - "The applicant, {who}, proposes {work}."
    - "A [non-refundable|standard] fee of {fee} applies."
    - "Since it was filed on {filed}, {obj} objections have been [lodged|received]."
    - "The request for {work} is {st}."
    - "The site {her?is a listed building|is not a listed building}, and the fee comes to {fee}."
    - "{who} filed the application on {filed} through an [architect|agent]."
    - "The [drawings|plans] can be viewed [online|at the town hall]."
    - "[Conditions may apply|An appeal is possible]."
- name: local election
  fields:
    ward: ["ward|constituency", "<city> North|<city> Central|<city> East"]
    win: ["winner|winning_candidate", "<person>"]
    party: ["party|winningParty", "Civic Alliance|Green Party|Reform League|Progress Party|Farmers Union"]
    v: ["winning votes|votes_won", "<3,000-24,000>"]
    maj: ["majority|margin", "<12-2,900>"]
    to: ["turnout|Voter Turnout", "<28.0-79.0>%"]
    sp: ["spoiled ballots|spoiled", "<2-190>"]
    rec: ["recount|had_recount", "<bool>"]
    chg: ["vote share change|vote_share_delta", "<change> points"]
  openings:
    - "{win} won {ward} for the {party} with {v} votes."
    - "Turnout in {ward} was {to} in [Thursday's|Sunday's] election."
    - "The {party} took {ward} by a margin of {maj}."
    - "Voters in {ward} have elected {win}."
  sentences:
    - "The winner polled {v} votes, a majority of {maj}."
    - "Turnout reached {to}, and {sp} ballots were spoiled."
    - "The vote share of the {party} {chg?rose by #|fell by #}."
    - "{rec?There was a recount|There was no recount}, and the majority stands at {maj}."
    - "{win} was declared the winner [overnight|at dawn] on a turnout of {to}."
    - "Officials [rejected|set aside] {sp} spoiled ballots."
    - "Standing for the {party}, {win} won {v} votes."
    - "The result {rec?went to a recount|did not go to a recount}."
    - "Vote share {chg?was up #|was down #}, with turnout at {to}."
    - "[Observers] described the count as [orderly|transparent]."
    - "The result has been [certified|challenged]."
- name: public grant
  fields:
    rec: ["recipient|grantee", "<surname> Trust|<city> Arts Collective|<brand> Foundation"]
    amt: ["awarded|amount_awarded", "<cur><5,000-90,000>"]
    req: ["requested|amountRequested", "<cur><90,000-200,000>"]
    pur: ["purpose|Grant Purpose", "youth mentoring|a community kitchen|roof repairs|tree planting|an oral history archive"]
    fund: ["fund|funding_source", "Heritage Fund|Rural Fund|Innovation Fund|Neighbourhood Fund|Recovery Fund"]
    term: ["term|grant_period", "<6-36> months|<2-5> years"]
    date: ["award date|awarded_on", "<date>"]
    ben: ["beneficiaries|people_benefiting", "<40-6,000>"]
    ren: ["renewable|isRenewable", "<bool>"]
  openings:
    - "{rec} has been awarded {amt} for {pur}."
    - "The {fund} awarded a grant to {rec} on {date}."
    - "{rec} requested {req} and was [ultimately|provisionally] awarded {amt}."
    - "A grant to {rec} will benefit {ben} people over {term}."
  sentences:
    - "It had requested {req} and received an award of {amt}."
    - "The grant runs for {term} and {ren?is renewable|is not renewable}."
    - "The money comes from the {fund} and will pay for {pur}."
    - "Some {ben} people are [expected|likely] to benefit."
    - "Awarded on {date}, the funding covers a period of {term}."
    - "The [original|revised] bid requested {req} for {pur}."
    - "The award of {amt} from the {fund} {ren?is renewable|is not renewable}."
    - "Its purpose is {pur}, with {ben} beneficiaries."
    - "The [panel|committee] made the award on {date}."
    - "Payment will be made [in instalments|in arrears]."
    - "[Unspent funds|Surpluses] must be [returned|declared]."
- name: census district
  fields:
    d: ["district|municipality", "<city>"]
    yr: ["census year|year", "<year>"]
    pop: ["population|total_pop", "<40,000-900,000>"]
    hh: ["households|householdCount", "<9,000-39,000>"]
    age: ["median age|median_age", "<27.0-52.0>"]
    inc: ["median income|Median Income", "<cur><21,000-88,000>"]
    ind: ["main industry|main_industry", "tourism|fishing|manufacturing|mining|financial services"]
    urb: ["urban|is_urban", "<bool>"]
    chg: ["population change|population_growth", "<change>%"]
  openings:
    - "The {yr} census counted {pop} people in {d}."
    - "{d} has a population of {pop} in {hh} households."
    - "The population of {d} {chg?grew by #|shrank by #}, [provisional|official] figures show."
    - "{d}, where the main industry is {ind}, has a median income of {inc}."
  sentences:
    - "Its {pop} residents live in {hh} households."
    - "The median age is {age}, while median income stands at {inc}."
    - "The area {urb?is urban|is not urban}, and {ind} is its main industry."
    - "The population {chg?rose #|fell #} to {pop}."
    - "[Enumerators|Officials] recorded {hh} households in {yr}."
    - "Residents earn a median income of {inc}, with {ind} [still|now] the main industry."
    - "In {yr}, the median age was {age}."
    - "The district {urb?is classed as urban|is not classed as urban}, and its population {chg?is up #|is down #}."
    - "It has {hh} households, a median age of {age} and a median income of {inc}."
    - "The totals exclude [visitors|seasonal workers]."
    - "Most forms were [completed|submitted] [online|on time]."
- name: school profile
  fields:
    name: ["school|school_name", "<surname> Academy|<city> High School"]
    head: ["head teacher|headTeacher", "<person>"]
    pup: ["pupils|pupil_count", "<180-1,900>"]
    tch: ["teachers|Teaching Staff", "<12-130>"]
    att: ["attendance|attendance_rate", "<86.0-98.0>%"]
    pr: ["pass rate|exam_pass_rate", "<52-99>%"]
    lang: ["languages taught|languages", "<list:French,Spanish,German,Mandarin,Latin>"]
    uni: ["uniform required|uniform_required", "<bool>"]
    chg: ["enrolment change|enrolmentGrowth", "<change>%"]
  openings:
    - "{name} has {pup} pupils and {tch} teachers."
    - "Under head teacher {head}, {name} achieved a pass rate of {pr}."
    - "{name} is an [oversubscribed|inner-city] school with {pup} pupils."
    - "Enrolment at {name} {chg?has grown #|has dropped #}."
  sentences:
    - "Its {tch} teachers are responsible for {pup} pupils."
    - "Attendance runs at {att}, and the pass rate is {pr}."
    - "The school teaches {lang}, and {uni?a uniform is required|no uniform is required}."
    - "Head teacher {head} leads a staff of {tch} teachers."
    - "Enrolment {chg?rose #|fell #}, bringing the roll to {pup} pupils."
    - "Languages on the [timetable|curriculum] include {lang}."
    - "{head}, the head teacher, called attendance of {att} [encouraging|a priority]."
    - "The school {uni?requires a uniform|does not require a uniform}."
    - "Students [recently|again] achieved a pass rate of {pr}."
    - "An [open evening|inspection] is set for [Tuesday|next term]."
    - "[Governors|Parents] meet [regularly|each term]."
- name: court case
  fields:
    id: ["case|case_number|docket", "CV-<1000-9999>"]
    cl: ["claimant|plaintiff", "<person>|<company>"]
    df: ["defendant|Defendant Name", "<company>"]
    j: ["judge|presidingJudge", "<person>"]
    mat: ["matter|claim_type", "breach of contract|negligence|an unpaid invoice|defamation|a boundary dispute"]
    amt: ["amount claimed|claimed", "<cur><4,000-900,000>"]
    date: ["hearing date|hearing", "<date>"]
    w: ["witnesses|witness_count", "<2-16>|0"]
    jury: ["jury|has_jury", "<bool>"]
  openings:
    - "In case {id}, {cl} is suing {df} over {mat}."
    - "Judge {j} will hear case {id} on {date}."
    - "Case {id} is a [contested|long-running] claim for {amt} against {df}."
    - "Case {id}, brought by {cl}, concerns {mat}."
  sentences:
    - "{cl} is claiming {amt} from {df}."
    - "The hearing is set for {date} before Judge {j}."
    - "The court will hear from {w} witnesses, and {jury?there will be a jury|there will be no jury}."
    - "The defendant, {df}, [denies liability|has filed a defence]."
    - "The claim, which arises from {mat}, is for {amt}."
    - "Judge {j} will sit {jury?with a jury|without a jury}."
    - "In all, {w} witnesses are [listed|summoned] for the hearing on {date}."
    - "Lawyers for the claimant, {cl}, say the matter concerns {mat}."
    - "The sum claimed is {amt}, plus [interest|costs]."
    - "[Mediation|A settlement offer] was [unsuccessful]."
    - "Proceedings will be held [in public|remotely]."
- name: roadworks
  fields:
    road: ["road|street_name", "<surname> Road|<surname> Avenue|<surname> Lane"]
    work: ["work type|works", "resurfacing|a gas main replacement|drainage repairs|cable laying|bridge strengthening"]
    start: ["start date|starts", "<date>"]
    dur: ["duration|expectedDuration", "<3-20> days|<2-16> weeks"]
    con: ["contractor|Contractor Name", "<company>"]
    len: ["length_m|Length (m)", "<40-2,500>"]
    cost: ["cost|estimated_cost", "<cur><9,000-800,000>"]
    imp: ["traffic impact|impact", "minimal|moderate|severe|slight|significant"]
    div: ["diversion|hasDiversion", "<bool>"]
  openings:
    - "Work on {road} starts on {start} and will last {dur}."
    - "Contractor {con} will carry out {work} on {road}."
    - "A {len} m stretch of {road} needs [urgent|overnight] work costing {cost}."
    - "Drivers on {road} can expect a {imp} impact from {work}."
  sentences:
    - "The scheme covers {len} m and will cost {cost}."
    - "The impact should be {imp}, and {div?a diversion is in place|no diversion is in place}."
    - "{con}, the contractor, starts on {start}."
    - "Crews will spend {dur} on {work}."
    - "The cost of {cost} will be met by the [council|utility]."
    - "Starting on {start}, the job will take {dur}, [weather permitting|barring setbacks]."
    - "{div?There is a diversion|There is no diversion} around the {len} m section."
    - "The job involves {work}, with {con} as contractor and a cost of {cost}."
    - "Engineers [cautiously|currently] rate the impact as {imp}."
    - "Access for [pedestrians|residents] will be [maintained]."
    - "[Parking|Loading] is suspended nearby."
- name: public library
  fields:
    name: ["library|branch", "<city> Library|<surname> Memorial Library"]
    mem: ["members|active_members", "<900-40,000>"]
    loans: ["loans|annualLoans", "<12,000-400,000>"]
    books: ["books|Books in Stock", "<8,000-150,000>"]
    hrs: ["weekly hours|hours_per_week", "<18-66>"]
    yr: ["opened|year_opened", "<year>"]
    ev: ["events|regular_events", "<list:story time,author talks,coding clubs,chess,film nights>"]
    st: ["study room|has_study_room", "<bool>"]
    chg: ["visits change|visits_growth", "<change>%"]
  openings:
    - "{name} issued {loans} loans to its {mem} members."
    - "Opened in {yr}, {name} holds {books} books."
    - "{name}, a [volunteer-run|historic] branch, opens for {hrs} hours a week."
    - "Visits to {name} {chg?have risen by #|have declined by #}."
  sentences:
    - "It has {mem} members and a stock of {books} books."
    - "The branch is open {hrs} hours a week and {st?has a study room|has no study room}."
    - "Loans totalled {loans}, while visits {chg?rose #|fell #}."
    - "It hosts [free|popular] events such as {ev}."
    - "The library opened in {yr} and now serves {mem} members."
    - "Its {books} books generated {loans} loans."
    - "Events include {ev}, and {st?a study room is available|no study room is available}."
    - "Visits {chg?are up #|are down #}, with the doors open {hrs} hours a week."
    - "The building opened in {yr} and has since been [extended|restored]."
    - "[Late fines|Reservation fees] have been [abolished|frozen]."
    - "[Donations|Suggestions] are accepted at the front desk."
- name: public tender
  fields:
    id: ["tender|tender_ref", "T-<1000-9999>|RFP-<100-999>"]
    buy: ["buyer|contractingAuthority", "<city> Council|<city> Transit Authority"]
    sub: ["scope|Contract Scope", "school meals|street lighting|a payroll system|waste collection|an energy audit"]
    val: ["contract value|value", "<cur><1.2-40.0> million|<cur><60,000-900,000>"]
    bids: ["bids|bids_received", "<4-22>"]
    dq: ["bids disqualified|disqualified", "<2-3>|0"]
    win: ["winner|awarded_to", "<company>"]
    term: ["term|contract_length", "<2-10> years|<12-48> months"]
    sme: ["subcontracting allowed|subcontracting_allowed", "<bool>"]
  openings:
    - "{buy} issued tender {id} for {sub}."
    - "Tender {id}, worth {val}, was won by {win}."
    - "Tender {id} attracted {bids} bids in an [open|accelerated] competition."
    - "{win} has won tender {id} from {buy}."
  sentences:
    - "Of the {bids} bids received, {dq} were disqualified."
    - "The contract is worth {val} over {term}."
    - "It went to {win}, and subcontracting {sme?is allowed|is not allowed}."
    - "The buyer, {buy}, received {bids} bids for {sub}."
    - "Evaluators disqualified {dq} bids on [technical|procedural] grounds."
    - "The deal covers {sub} and runs for {term}."
    - "{win} was [unanimously|narrowly] chosen as the winner of the {val} contract."
    - "The contract with {buy} {sme?allows subcontracting|does not allow subcontracting}."
    - "Its term of {term} may be [extended|renegotiated]."
    - "A [standstill period|legal review] is [under way]."
    - "Bids were scored on [price] and [quality|experience]."
- name: council meeting
  fields:
    com: ["committee|body", "Planning Committee|Finance Committee|Licensing Board|Housing Panel|Audit Committee"]
    date: ["date|meeting_date", "<date>"]
    ch: ["chair|chaired_by", "<person>"]
    mot: ["motion|Motion Topic", "a parking levy|new cycle lanes|market rents|a tourist tax|allotment fees"]
    aye: ["votes for|votes_in_favour", "<2-24>"]
    nay: ["votes against|against", "<2-24>"]
    abs: ["abstentions|abstained", "<2-6>|0"]
    dur: ["duration|meetingLength", "<40-190> minutes"]
    pub: ["open to public|open_to_public", "<bool>"]
  openings:
    - "The {com} met on {date} to debate a motion on {mot}."
    - "{ch} chaired a [special|heated] meeting of the {com}."
    - "The {com} cast {aye} votes for and {nay} against a motion on {mot}."
    - "The {com} sat for {dur} on {date}."
  sentences:
    - "There were {aye} votes in favour, {nay} against and {abs} abstentions."
    - "Chaired by {ch}, the meeting lasted {dur}."
    - "The session on {date} {pub?was open to the public|was not open to the public}."
    - "Members discussed a motion on {mot} [at length|briefly]."
    - "The motion drew {aye} votes for and {nay} against."
    - "The chair, {ch}, noted {abs} abstentions."
    - "Proceedings ran for {dur} and {pub?were open to the public|were not open to the public}."
    - "An [amended|emergency] motion on {mot} received {aye} votes in favour."
    - "On {date}, {nay} members voted against, while {abs} abstained."
    - "The [minutes|papers] will be published on [Friday|Monday]."
    - "[No interests were declared|Apologies were noted]."
- name: waste collection
  fields:
    b: ["borough|council_area", "<city>"]
    t: ["waste collected|total_collected", "<9,000-120,000> tonnes"]
    rec: ["recycling rate|recyclingRate", "<22-64>%"]
    mis: ["missed collections|missed", "<10-2,000>"]
    day: ["collection day|pickup_day", "<weekday>"]
    fr: ["frequency|Collection Frequency", "weekly|fortnightly|monthly|every other week|every week"]
    mat: ["materials accepted|accepted_materials", "<list:glass,paper,cans,textiles,cartons>"]
    food: ["food caddy|hasFoodCaddy", "<bool>"]
    chg: ["landfill change|landfill_delta", "<change>%"]
  openings:
    - "{b} collected {t} of waste and recycled {rec}."
    - "Bins in {b} are emptied {fr} on {day}."
    - "{b} has an [improving|estimated] recycling rate of {rec}."
    - "Waste crews in {b} missed {mis} collections."
  sentences:
    - "Collections take place {fr}, on {day}."
    - "The recycling rate is {rec}, and landfill use {chg?rose #|fell #}."
    - "Crews accept {mat}, and residents {food?have a food caddy|do not have a food caddy}."
    - "They collected {t} in all, with {mis} collections missed."
    - "[Blocked roads|Breakdowns] led to {mis} missed collections."
    - "Materials such as {mat} are accepted [at the kerb|if rinsed] on {day}."
    - "Landfill {chg?increased by #|decreased by #}, while the waste collected came to {t}."
    - "{food?A food caddy is provided|No food caddy is provided}, and bins are collected {fr}."
    - "The service [currently|reportedly] recycles {rec} of waste."
    - "[Bulky items|Garden cuttings] must be booked [separately]."
    - "The contract is [up for renewal|under review]."
- name: records request
  fields:
    id: ["request|request_id", "FOI-<1000-9999>"]
    who: ["requester|requested_by", "<person>"]
    dep: ["department|Department", "Transport|Housing|Education|Environment|Justice"]
    top: ["topic|subject_matter", "travel expenses|a land sale|consultancy fees|air quality|an internal audit"]
    date: ["received|date_received", "<date>"]
    rel: ["pages released|pagesReleased", "<4-900>"]
    wh: ["pages withheld|withheld", "<2-200>|0"]
    d: ["response_days|Days to Respond", "<3-90>"]
    ap: ["appealed|was_appealed", "<bool>"]
  openings:
    - "{who} submitted request {id} for records on {top}."
    - "The {dep} department received request {id} on {date}."
    - "Request {id} was answered [in part|by email] in {d} days."
    - "Officials released {rel} pages on {top} in response to request {id}."
  sentences:
    - "They released {rel} pages and withheld {wh}."
    - "Received on {date}, it took {d} days to answer."
    - "The decision {ap?was appealed|was not appealed} by the requester, {who}."
    - "The {dep} department handled the query about {top}."
    - "A total of {wh} pages were withheld on [privacy|security] grounds."
    - "After {d} days, the {dep} department responded by releasing {rel} pages."
    - "The request from {who} was received on {date} and [acknowledged|logged]."
    - "With {wh} pages withheld, the outcome {ap?has been appealed|has not been appealed}."
    - "The papers sought relate to {top}."
    - "[Names|Addresses] were [redacted|removed]."
    - "The usual charge was [waived|refunded]."
- name: trading licence
  fields:
    h: ["licence holder|licensee", "<company>|<person>"]
    id: ["licence number|licence_no", "L<10000-99999>"]
    type: ["licence type|category", "street trading|alcohol|taxi|entertainment|scrap metal"]
    addr: ["premises|premises_address", "<street>"]
    exp: ["expiry date|expiresOn", "<date>"]
    fee: ["annual fee|Yearly Fee", "<cur><70-1,900>"]
    br: ["breaches|breach_count", "<2-7>|0"]
    st: ["status|licence_status", "active|suspended|valid|under review|provisional"]
    tr: ["transferable|isTransferable", "<bool>"]
  openings:
    - "{h} holds a {type} licence for premises at {addr}."
    - "Licence {id}, held by {h}, is {st}."
    - "The [renewed|temporary] licence issued to {h} expires on {exp}."
    - "{h} pays {fee} a year for a {type} licence."
  sentences:
    - "It costs {fee} a year and expires on {exp}."
    - "The licence is {st}, with {br} breaches on record."
    - "Numbered {id}, it {tr?is transferable|is not transferable}."
    - "It applies [solely|specifically] to the premises at {addr}."
    - "Officers have recorded {br} breaches at {addr}."
    - "The {type} licence bears the number {id} and runs until {exp}."
    - "The annual fee of {fee} is [overdue|paid in full]."
    - "The licence is currently {st}, and it {tr?is transferable|is not transferable}."
    - "[Spot checks|Inspections] found {br} breaches of the {type} licence."
    - "A copy must be [displayed|available] [at all times]."
    - "The [police|fire service] made no comment."
- name: public consultation
  fields:
    name: ["consultation|consultation_title", "<city> Local Plan|<surname> Park Masterplan|<city> Bus Strategy"]
    n: ["responses|response_count", "<120-14,000>"]
    sup: ["support|in_support", "<20-55>%"]
    opp: ["opposed|Opposition", "<10-44>%"]
    cl: ["closing date|closedOn", "<date>"]
    con: ["top concern|top_concern", "noise|the cost|loss of parking|a lack of detail|traffic|building heights"]
    mt: ["public meetings|meetings_held", "<2-14>|0"]
    off1: ["lead officer|officer", "<person>"]
    ext: ["extended|was_extended", "<bool>"]
  openings:
    - "The consultation on the {name} drew {n} responses."
    - "Support for the {name} stands at {sup}, with {opp} opposed."
    - "Consultation on the [draft|proposed] {name} closed on {cl}."
    - "The top concern about the {name} was {con}."
  sentences:
    - "Of {n} responses, {sup} were in support and {opp} were opposed."
    - "The exercise {ext?was extended|was not extended}, and it closed on {cl}."
    - "Respondents named {con} as their top concern."
    - "{off1}, the officer responsible, held {mt} public meetings."
    - "Opposition ran at {opp}, with {con} [easily|again] the top concern."
    - "By the close on {cl}, {n} responses had arrived."
    - "There were {mt} public meetings, and the consultation {ext?was extended|was not extended}."
    - "Officer {off1} [welcomed|acknowledged] the {sup} level of support."
    - "The {n} responses are now being [analysed|summarised]."
    - "A decision is expected in the [summer|new year]."
    - "[Petitions|Late comments] were counted [separately]."
- name: fire station
  fields:
    name: ["station|station_name", "<city> Fire Station|Station <2-60>"]
    ff: ["firefighters|firefighter_count", "<12-80>"]
    en: ["engines|fireEngines", "<2-6>"]
    calls: ["callouts|total_callouts", "<400-3,000>"]
    fa: ["false alarms|false_alarms", "<20-390>"]
    rt: ["average response|avg_response_time", "<4.0-13.0> minutes"]
    cmd: ["commander|Station Commander", "<person>"]
    boat: ["rescue boat|hasRescueBoat", "<bool>"]
    chg: ["budget change|budget_delta", "<change>%"]
  openings:
    - "{name} answered {calls} callouts, including {fa} false alarms."
    - "{cmd} commands {ff} firefighters at {name}."
    - "Crews from {name} respond in {rt} on average across a [hilly|largely rural] area."
    - "{name} operates {en} engines."
  sentences:
    - "Its {ff} firefighters crew {en} engines."
    - "Of {calls} callouts, {fa} proved to be false alarms."
    - "Responses averaged {rt}, while the budget {chg?grew by #|was cut by #}."
    - "The station has {en} engines, and it {boat?has a rescue boat|has no rescue boat}."
    - "Commander {cmd} blamed [faulty detectors|burnt toast] for {fa} false alarms."
    - "Crews attended {calls} callouts with an average response of {rt}."
    - "The budget {chg?rose #|fell #}, and {ff} firefighters are [based|employed] there."
    - "Under commander {cmd}, the crew {boat?operates a rescue boat|does not operate a rescue boat}."
    - "The average response takes {rt}."
    - "[Recruitment|Training] continues through the [summer|winter]."
    - "Home [safety checks|visits] are offered [free of charge]."
- name: passport office
  fields:
    o: ["office|office_location", "<city>"]
    mon: ["month|period", "<month>"]
    app: ["applications|applicationsReceived", "<9,000-60,000>"]
    iss: ["passports issued|issued", "<4,000-8,900>"]
    rej: ["rejected|applications_rejected", "<10-700>"]
    pt: ["processing time|Processing Time", "<2-11> weeks|<5-30> working days"]
    why: ["top rejection reason|top_rejection_reason", "an unsuitable photo|missing documents|an unsigned form|non-payment|a name mismatch"]
    ft: ["express service|express_service", "<bool>"]
    chg: ["backlog change|backlogGrowth", "<change>%"]
  openings:
    - "The {o} passport office received {app} applications in {mon}."
    - "Staff at the {o} office issued {iss} passports and rejected {rej} applications."
    - "Processing at the {o} passport office [typically|now] takes {pt}."
    - "The backlog at the {o} passport office {chg?grew #|shrank #} in {mon}."
  sentences:
    - "From {app} applications, it issued {iss} passports and rejected {rej}."
    - "Processing takes {pt}, and the office {ft?offers an express service|does not offer an express service}."
    - "The top reason for rejection was {why}."
    - "The backlog {chg?rose by #|fell by #} as {app} applications came in."
    - "In {mon}, {iss} passports were issued despite [a strike|printer problems]."
    - "Examiners rejected {rej} applications, most often because of {why}."
    - "{ft?An express service is available|No express service is available}, and the backlog {chg?is up #|is down #}."
    - "Applicants should allow [at least|around] {pt} for processing."
    - "The office handled {app} applications during {mon}."
    - "[Extra staff|Temporary clerks] have been [hired|requested]."
    - "Travellers are urged to apply [early|online]."
