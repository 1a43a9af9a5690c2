- name: community clinic
  fields:
    name: ["clinic|clinic_name", "<surname> Health Centre|<city> Family Clinic"]
    addr: ["address|street", "<street>"]
    doc: ["doctors|doctor_count", "<2-18>"]
    nur: ["nurses|Nursing Staff", "<2-30>"]
    pat: ["registered patients|patientsRegistered", "<900-22,000>"]
    wait: ["average wait|avg_wait", "<2-21> days"]
    svc: ["services|services_offered", "<list:vaccinations,counselling,minor surgery,antenatal care,blood tests>"]
    walk: ["accepts walk-ins|accepts_walk-ins", "<bool>"]
    chg: ["visits change|visit_growth", "<change>%"]
  openings:
    - "{name} cares for {pat} registered patients."
    - "Located at {addr}, {name} offers {svc}."
    - "{name} is a [rural|nonprofit] practice with {doc} doctors and {nur} nurses."
    - "Patients at {name} wait an average of {wait}."
  sentences:
    - "Its {doc} doctors and {nur} nurses look after {pat} registered patients."
    - "The average wait is {wait}, and the clinic {walk?accepts walk-ins|does not accept walk-ins}."
    - "Services include {svc}."
    - "Visits {chg?have risen #|have fallen #}, while the wait averages {wait}."
    - "The practice operates from [rented|modern] premises at {addr}."
    - "It employs {nur} nurses and provides {svc}."
    - "With {pat} patients registered, it has seen visits {chg?grow by #|drop by #}."
    - "The surgery at {addr} {walk?accepts walk-ins|does not accept walk-ins}."
    - "A team of {doc} doctors sees patients [by appointment|on weekdays]."
    - "[Interpreters|Chaperones] are available [on request]."
    - "The building is closed on [Sundays|public holidays]."
- name: clinical trial
  fields:
    id: ["trial|trial_id|Study ID", "CT-<1000-9999>|<A><A><A>-<10-99>"]
    cond: ["condition|indication", "asthma|migraine|chronic back pain|psoriasis|insomnia|heart failure"]
    sp: ["sponsor|leadSponsor", "<company>"]
    ph: ["phase|trial_phase", "II|III|IV|IIb|Ib"]
    n: ["enrolled|participants_enrolled", "<60-4,000>"]
    wd: ["withdrawals|withdrew", "<2-50>|0"]
    dur: ["duration|Study Length", "<8-52> weeks|<6-36> months"]
    st: ["status|trial_status", "recruiting|complete|suspended|active|closed to enrolment"]
    bl: ["blinded|is_blinded", "<bool>"]
    chg: ["symptom score change|symptom_score_delta", "<change> points"]
  openings:
    - "Trial {id} is a phase {ph} study in {cond}."
    - "Sponsored by {sp}, trial {id} has enrolled {n} participants."
    - "Trial {id}, a [randomised|multicentre] study of {cond}, is {st}."
    - "Trial {id} follows {n} enrolled participants for {dur}."
  sentences:
    - "Of the {n} people enrolled, {wd} withdrew."
    - "The study lasts {dur} and {bl?is blinded|is not blinded}."
    - "Symptom scores {chg?rose by #|fell by #} among participants with {cond}."
    - "{sp} sponsors the phase {ph} study, which is {st}."
    - "Investigators recorded {wd} withdrawals over its duration of {dur}."
    - "The trial is {st}, and [results are pending|the protocol is public]."
    - "Its sponsor, {sp}, has enrolled {n} [adults|volunteers] with {cond}."
    - "The phase {ph} design {bl?is blinded|is not blinded}."
    - "An [interim|independent] analysis shows symptom scores {chg?up #|down #}, with {wd} withdrawals."
    - "All participants gave [written|informed] consent."
    - "The findings await [peer review|publication]."
- name: medicine
  fields:
    name: ["medicine|drug_name", "<brand>"]
    use: ["used for|indication", "high blood pressure|hay fever|acid reflux|joint pain|eczema|nausea"]
    form: ["form|dosageForm", "tablet|capsule|syrup|oral solution|lozenge"]
    dose: ["dose|standard_dose", "<5-250> mg"]
    max: ["daily maximum|max_daily_dose", "<300-2,000> mg"]
    se: ["side effects|Side Effects", "<list:drowsiness,headache,dry mouth,dizziness,rash>"]
    mk: ["manufacturer|maker", "<company>"]
    price: ["pack price|price_per_pack", "<cur><2.50-89.00>"]
    rx: ["prescription required|prescription_required", "<bool>"]
  openings:
    - "{name} is a {form} used to treat {use}."
    - "Made by {mk}, {name} sells for {price} a pack."
    - "{name} is [commonly|sometimes] taken for {use} at a dose of {dose}."
    - "{mk} manufactures {name} in {form} form."
  sentences:
    - "The dose is {dose}, up to a daily maximum of {max}."
    - "Side effects include {se}."
    - "A pack costs {price}, and {rx?a prescription is required|no prescription is required}."
    - "It comes as a {form} and is manufactured by {mk}."
    - "Patients taking it for {use} may notice [mild|temporary] side effects such as {se}."
    - "Each {dose} dose should be taken [with food|at bedtime]."
    - "The {form} {rx?requires a prescription|does not require a prescription}."
    - "Its maker, {mk}, sets the daily maximum at {max}."
    - "Priced at {price} per pack, it is intended for {use}."
    - "It should be stored in a [cool|dry] place away from [children|sunlight]."
    - "A [pharmacist|doctor] can give further advice."
- name: hospital ward
  fields:
    name: ["ward|ward_name", "<surname> Ward|Ward <1-30><A>"]
    sp: ["specialty|Speciality", "cardiology|orthopaedics|stroke care|paediatrics|general surgery"]
    beds: ["beds|bed_count", "<12-48>"]
    occ: ["occupancy|occupancyRate", "<55-99>%"]
    adm: ["admissions|admitted", "<20-190>"]
    dis: ["discharges|discharged", "<20-190>"]
    los: ["average stay|avg_length_of_stay", "<1.5-14.0> days"]
    mgr: ["ward manager|manager", "<person>"]
    iso: ["isolation room|hasIsolationRoom", "<bool>"]
  openings:
    - "{name} has {beds} beds devoted to {sp}."
    - "{name} recorded {adm} admissions and {dis} discharges."
    - "Occupancy on {name} reached {occ} over the [winter|holiday period]."
    - "{mgr} manages {name}, which specialises in {sp}."
  sentences:
    - "Staff admitted {adm} patients and discharged {dis}."
    - "Its {beds} beds are running at {occ} occupancy."
    - "Patients stay for {los} on average."
    - "The ward is managed by {mgr} and {iso?has an isolation room|has no isolation room}."
    - "Specialising in {sp}, it handled {adm} admissions, [mostly planned|many urgent]."
    - "There were {dis} discharges, with stays averaging {los} and occupancy at {occ}."
    - "The unit holds {beds} beds, and {iso?there is an isolation room|there is no isolation room}."
    - "Its manager, {mgr}, described occupancy of {occ} as [manageable|unusual]."
    - "The average stay on this {sp} ward is {los}."
    - "Visiting is [restricted|permitted] in the [evening|afternoon]."
    - "[Agency nurses|Volunteers] help at weekends."
- name: outpatient appointment
  fields:
    pt: ["patient|patient_name", "<person>"]
    dr: ["clinician|doctor", "Dr <surname>"]
    date: ["date|appointment_date", "<date>"]
    time: ["time|startTime", "<time>"]
    why: ["reason|Reason for Visit", "a persistent cough|knee pain|a medication review|dizziness|an annual check-up|blurred vision"]
    len: ["length_min|Duration (min)", "<10-60>"]
    room: ["room|room_no", "<1-40>|<A><1-20>"]
    fee: ["fee|consultation_fee", "<cur><25-240>"]
    ref: ["referred|isReferred", "<bool>"]
  openings:
    - "{pt} will see {dr} on {date} at {time}."
    - "{pt} has booked an appointment for {why}."
    - "An appointment for {pt} has been [confirmed|rescheduled] for {date}."
    - "{dr} is due to see {pt} in room {room} about {why}."
  sentences:
    - "The visit starts at {time} and lasts {len} minutes."
    - "It takes place in room {room} with {dr}."
    - "The patient {ref?was referred|was not referred}, and the reason for the visit is {why}."
    - "A fee of {fee} is payable [in advance|on arrival]."
    - "{dr} has set aside {len} minutes on {date}."
    - "The consultation concerns {why} and carries a fee of {fee}."
    - "They should [report|come] to room {room} at {time} on {date}."
    - "The fee comes to {fee}, and the patient {ref?has been referred|has not been referred}."
    - "The session should take [about|at most] {len} minutes."
    - "A [reminder] will be sent by [text|post|email]."
    - "[Fasting|Preparation] is not necessary."
- name: lab result
  fields:
    id: ["sample|sample_id|specimenNo", "S<100000-999999>|LAB-<1000-9999>"]
    date: ["collected|collection_date", "<date>"]
    glu: ["glucose|Blood Glucose", "<3.5-11.0> mmol/L"]
    chol: ["cholesterol|total_cholesterol", "<3.0-8.0> mmol/L"]
    hb: ["haemoglobin|Haemoglobin Level", "<95-175> g/L"]
    dr: ["ordered by|orderingDoctor", "Dr <surname>"]
    pri: ["priority|priority_level", "routine|urgent|high|low|standard"]
    tat: ["turnaround|turnaround_time", "<2-72> hours"]
    fast: ["fasting|is_fasting", "<bool>"]
    chg: ["ferritin change|ferritin_delta", "<change>%"]
  openings:
    - "Sample {id}, collected on {date}, showed glucose of {glu}."
    - "{dr} ordered tests on sample {id} with {pri} priority."
    - "Results for sample {id} were [released|verified] after a turnaround of {tat}."
    - "Sample {id} returned a cholesterol reading of {chol} and haemoglobin of {hb}."
  sentences:
    - "Glucose measured {glu}, cholesterol {chol} and haemoglobin {hb}."
    - "The patient {fast?was fasting|was not fasting}, and glucose came back at {glu}."
    - "Given {pri} priority, the tests were turned around in {tat}."
    - "Ferritin {chg?rose by #|dropped by #}, while haemoglobin stood at {hb}."
    - "The specimen was collected on {date} on the orders of {dr}."
    - "Cholesterol of {chol} was [flagged|noted] for {dr}, who ordered the test."
    - "It {fast?was a fasting sample|was not a fasting sample}, and collection took place on {date}."
    - "Turnaround took {tat} because [the analyser was recalibrated|the test was repeated]."
    - "Ferritin {chg?is up #|is down #}, and the priority is {pri}."
    - "The values should be read [cautiously|in context]."
    - "The remaining [serum|plasma] has been [frozen|discarded]."
- name: vet visit
  fields:
    pet: ["pet|pet_name", "Biscuit|Luna|Pepper|Otis|Mabel|Ziggy|Clover"]
    sp: ["species|animalType", "dog|cat|rabbit|ferret|guinea pig"]
    own: ["owner|owner_name", "<person>"]
    age: ["age|Age", "<2-12> years|<4-20> months"]
    kg: ["weight_kg|Weight (kg)", "<1.1-9.5>"]
    dx: ["diagnosis|Diagnosis", "an ear infection|fleas|a sprained leg|dental disease|arthritis|an abscess"]
    tx: ["treatment|treatment_given", "antibiotics|pain relief|an injection|rest|a medicated wash"]
    bill: ["bill|total_bill", "<cur><35-900>"]
    vac: ["vaccinated|is_vaccinated", "<bool>"]
    chip: ["microchipped|isMicrochipped", "<bool>"]
  openings:
    - "{pet}, a {sp} owned by {own}, was seen at the practice."
    - "{pet} was diagnosed with {dx} and treated with {tx}."
    - "{pet} is a [nervous|friendly|rescued] {sp} aged {age}."
    - "The visit for {pet} left owner {own} with a bill of {bill}."
  sentences:
    - "At {age} old, the animal weighs {kg} kg."
    - "The vet diagnosed {dx} and chose {tx} as the treatment."
    - "The {sp} {vac?is vaccinated|is not vaccinated}, and it {chip?is microchipped|is not microchipped}."
    - "The owner, {own}, [settled|queried] the bill of {bill}."
    - "Treatment consisted of {tx}, and the bill came to {bill}."
    - "It weighed {kg} kg and {vac?has been vaccinated|has not been vaccinated}."
    - "An [examination|assessment] led to a diagnosis of {dx}."
    - "The {sp} belongs to {own} and is {age} old."
    - "The animal {chip?has been microchipped|has not been microchipped}."
    - "A [recheck|phone call] is booked for [Wednesday|next week]."
    - "The patient is [recovering|resting] at home."
- name: nutrition label
  fields:
    dish: ["dish|menu_item", "lentil soup|chicken curry|vegetable lasagne|fish pie|bean chilli|mushroom risotto"]
    sv: ["serving size|servingSize", "<180-450> g"]
    cal: ["calories|Calories per Serving", "<180-820>"]
    pro: ["protein|protein_content", "<4-42> g"]
    fat: ["fat|total_fat", "<2-38> g"]
    salt: ["salt_g|Salt (g)", "<0.2-3.0>"]
    al: ["allergens|Allergens", "<list:milk,celery,eggs,soya,mustard,sesame>"]
    hal: ["halal|is_halal", "<bool>"]
    chg: ["sugar change|sugar_delta", "<change>%"]
  openings:
    - "A {sv} serving of the {dish} provides {cal} calories."
    - "The {dish} contains {pro} of protein and {fat} of fat."
    - "The [reformulated|homemade] {dish} comes in at {cal} calories."
    - "Allergens in the {dish} include {al}."
  sentences:
    - "It supplies {pro} of protein, {fat} of fat and {salt} g of salt."
    - "Each serving weighs {sv} and has {cal} calories."
    - "The dish {hal?is halal|is not halal}, and its allergens are {al}."
    - "Sugar content {chg?has gone up #|has come down #}, while salt stands at {salt} g."
    - "Diners get [roughly|nearly] {pro} of protein from a {sv} serving."
    - "The [menu|label] lists {al} as allergens."
    - "Along with {cal} calories, it carries {fat} of fat."
    - "The recipe {hal?is halal|is not halal}."
    - "Sugar {chg?increased by #|was cut by #} after a [recipe review|supplier switch]."
    - "It is served [hot|fresh] at [lunchtime|supper]."
    - "A [dietitian|nutritionist] checked the figures."
- name: vaccination campaign
  fields:
    area: ["district|area_name", "<city>"]
    dis: ["disease|target_disease", "measles|influenza|polio|tetanus|whooping cough"]
    giv: ["doses given|dosesAdministered", "<2,000-90,000>"]
    was: ["doses wasted|wasted", "<5-600>|0"]
    cov: ["coverage|Coverage Rate", "<42-97>%"]
    sites: ["sites|site_count", "<3-60>"]
    grp: ["target group|target_group", "older adults|schoolchildren|care workers|infants|pregnant women"]
    start: ["start date|launched", "<date>"]
    mob: ["mobile unit|hasMobileUnit", "<bool>"]
    chg: ["uptake change|uptake_growth", "<change>%"]
  openings:
    - "Health teams in {area} gave {giv} doses of vaccine against {dis}."
    - "The vaccination campaign in {area} began on {start}, targeting {grp}."
    - "Vaccine coverage in {area} has [finally|now] reached {cov}."
    - "{area} is vaccinating {grp} against {dis} at {sites} sites."
  sentences:
    - "Staff administered {giv} doses, while {was} were wasted."
    - "Coverage stands at {cov}, and uptake {chg?has risen #|has fallen #}."
    - "The campaign runs at {sites} sites and {mob?has a mobile unit|has no mobile unit}."
    - "It aims to protect {grp} from {dis}."
    - "Since the launch on {start}, {giv} doses have been given [free of charge|by nurses]."
    - "Across {sites} sites, {was} doses went to waste."
    - "Among the target group of {grp}, coverage is {cov}."
    - "{mob?A mobile unit is in use|No mobile unit is in use}, and uptake {chg?is up #|is down #}."
    - "The drive against {dis} started on {start} with [radio adverts|a leaflet drop]."
    - "Supplies are described as [adequate|tight]."
    - "[Booking|Identification] is [optional|recommended]."
- name: ambulance call-out
  fields:
    id: ["call|call_ref|Callout No", "A<10000-99999>"]
    loc: ["location|pickup_address", "<street>"]
    at: ["call received|receivedAt", "<time>"]
    resp: ["response time|response", "<4-48> minutes"]
    why: ["complaint|presenting_complaint", "chest pain|a fall|breathlessness|a head injury|an allergic reaction|burns"]
    pri: ["priority|Priority Level", "high|low|medium|top|routine"]
    med: ["paramedic|lead_paramedic", "<person>"]
    hosp: ["hospital|receiving_hospital", "<city> General|<surname> Memorial Hospital"]
    con: ["conscious|isConscious", "<bool>"]
  openings:
    - "Call {id} was received at {at} and concerned {why}."
    - "An ambulance responded to call {id} at {loc} in {resp}."
    - "Paramedic {med} attended call {id} on [Saturday|Monday]."
    - "Call {id}, given {pri} priority, ended with a transfer to {hosp}."
  sentences:
    - "The crew reached {loc} with a response time of {resp}."
    - "The patient {con?was conscious|was not conscious}, and the complaint was {why}."
    - "{med}, the paramedic, took the patient to {hosp}."
    - "Dispatchers received the call at {at} and gave it {pri} priority."
    - "The response took {resp} owing to [traffic|the distance]."
    - "A [neighbour|passer-by] reported {why} at {loc}."
    - "On the way to {hosp}, the patient {con?was conscious|was not conscious}."
    - "Received at {at}, the call was handled by paramedic {med}, who responded in {resp}."
    - "The report of {why} was treated as {pri} priority."
    - "[Relatives|The police] were [informed|contacted]."
    - "The vehicle was [restocked|cleaned] afterwards."
- name: surgical procedure
  fields:
    id: ["case|case_no", "OP-<1000-9999>"]
    proc: ["procedure|procedure_type", "hip replacement|appendectomy|hernia repair|knee arthroscopy|tonsillectomy"]
    sur: ["surgeon|leadSurgeon", "<person>"]
    date: ["date|surgery_date", "<date>"]
    dur: ["duration|operating_time", "<35-240> minutes"]
    an: ["anaesthesia|Anaesthetic Type", "general|spinal|regional|local|epidural"]
    loss: ["blood loss|blood_loss", "<20-700> ml"]
    n: ["nights in hospital|hospital_nights", "<2-9>|0"]
    el: ["elective|is_elective", "<bool>"]
  openings:
    - "Case {id} was a {proc} performed by surgeon {sur}."
    - "The operation in case {id} took place on {date} and lasted {dur}."
    - "Case {id} involved an [uneventful|unusually complex] {proc} under {an} anaesthesia."
    - "Surgeon {sur} operated on case {id} on {date}."
  sentences:
    - "It took {dur} under {an} anaesthesia."
    - "Blood loss was {loss}, and the patient spent {n} nights in hospital."
    - "The {proc} {el?was elective|was not elective}."
    - "{sur}, the surgeon, completed the {proc} in {dur}."
    - "The team [estimated|recorded] blood loss at {loss}."
    - "Surgery on {date} was followed by {n} nights in hospital."
    - "The operation {el?was elective|was not elective}, and {an} anaesthesia was used."
    - "Over {dur} of surgery, the patient lost {loss} of blood."
    - "Assisted by a [registrar|trainee], surgeon {sur} operated on {date}."
    - "[There were no complications|The wound is healing well]."
    - "[Physiotherapy|A review] will follow after [discharge]."
- name: blood drive
  fields:
    ven: ["venue|venue_name", "<surname> Hall|<city> Leisure Centre"]
    date: ["date|session_date", "<date>"]
    don: ["donors|donorCount", "<60-300>"]
    new: ["new donors|new_donors", "<2-50>"]
    def: ["deferred|donors_deferred", "<2-25>|0"]
    u: ["units collected|Units Collected", "<30-59>"]
    org: ["organiser|organised_by", "<person>|<company>"]
    goal: ["goal reached|goal_reached", "<bool>"]
    chg: ["turnout change|turnoutDelta", "<change>%"]
  openings:
    - "A blood drive at {ven} drew {don} donors on {date}."
    - "{org} organised a [weekend|lunchtime] blood drive at {ven}."
    - "The session at {ven} collected {u} units of blood."
    - "Turnout for the blood drive at {ven} {chg?rose #|fell #}."
  sentences:
    - "Of the {don} donors, {new} were new and {def} were deferred."
    - "Staff collected {u} units, and the goal {goal?was reached|was not reached}."
    - "The event on {date} was organised by {org}."
    - "Turnout {chg?grew by #|dipped by #}, with {don} donors attending."
    - "It attracted {new} new donors, [largely|partly] through [social media|word of mouth]."
    - "Nurses deferred {def} donors and collected {u} units."
    - "The organiser, {org}, said the drive {goal?reached its goal|did not reach its goal}."
    - "On {date}, {new} new donors were [welcomed|registered]."
    - "While {def} donors were deferred, turnout {chg?was up #|was down #}."
    - "[Refreshments|Snacks] were provided by [volunteers]."
    - "Stocks remain [low|stable] across the region."
- name: care home
  fields:
    name: ["home|care_home", "<surname> House|<brand> Lodge"]
    town: ["town|location", "<city>"]
    res: ["residents|resident_count", "<18-110>"]
    car: ["carers|careStaff", "<10-90>"]
    vac: ["vacancies|Vacant Rooms", "<2-12>|0"]
    fee: ["weekly fee|fee_per_week", "<cur><650-1,900>"]
    rate: ["rating|inspection_rating", "good|outstanding|adequate|inadequate|satisfactory"]
    act: ["activities|Activities", "<list:gardening,choir,baking,chair yoga,painting>"]
    dem: ["dementia care|dementia_care|hasDementiaCare", "<bool>"]
  openings:
    - "{name} in {town} is home to {res} residents."
    - "Rated {rate}, {name} charges {fee} a week."
    - "{name} is a [family-run|purpose-built] home employing {car} carers."
    - "Residents of {name} can take part in {act}."
  sentences:
    - "A staff of {car} carers supports {res} residents."
    - "The weekly fee is {fee}, and there are {vac} vacancies."
    - "The home is rated {rate} and {dem?provides dementia care|does not provide dementia care}."
    - "Activities such as {act} are offered [daily|most afternoons]."
    - "Situated [on the edge|in the heart] of {town}, it has {vac} vacancies."
    - "Its {res} residents pay {fee} a week and have activities including {act}."
    - "Dementia care {dem?is available|is not available} at the {town} home."
    - "It employs {car} carers and holds a rating of {rate}."
    - "Fees come to {fee} per week, [excluding|including] [laundry|outings]."
    - "[Visitors|Pets] are welcome."
    - "The [lounge|garden] was recently [refurbished|enlarged]."
- name: physiotherapy course
  fields:
    pt: ["patient|client_name", "<person>"]
    inj: ["injury|Injury Type", "a torn ligament|whiplash|a frozen shoulder|tendonitis|a fractured wrist|sciatica"]
    th: ["therapist|physiotherapist", "<person>"]
    att: ["sessions attended|attended", "<3-20>"]
    mis: ["sessions missed|missed", "<2-5>|0"]
    mob: ["mobility|mobilityLevel", "limited|good|normal|poor|fair"]
    nxt: ["next review|next_review", "<date>"]
    chg: ["pain score change|pain_score_delta", "<change> points"]
    fit: ["fit for work|fit_for_work", "<bool>"]
  openings:
    - "{pt} is having physiotherapy for {inj}."
    - "{pt} has attended {att} sessions with therapist {th}."
    - "{pt}, who is recovering [slowly|steadily] from {inj}, has {mob} mobility."
    - "The next review for {pt} falls on {nxt}."
  sentences:
    - "They have attended {att} sessions and missed {mis}."
    - "Their pain score {chg?has risen by #|has dropped by #}, and mobility is {mob}."
    - "{th}, their therapist, will next review them on {nxt}."
    - "The patient {fit?is fit for work|is not fit for work} after treatment for {inj}."
    - "After {att} sessions attended, the pain score {chg?is up #|is down #}."
    - "Therapist {th} rates their mobility as {mob} and recommends [swimming|gentle stretching]."
    - "They {fit?are fit for work|are not fit for work}, and the next review is on {nxt}."
    - "Records show {mis} missed sessions."
    - "The injury, {inj}, is being managed [conservatively|with exercise]."
    - "[Heavy lifting|Running] should be avoided [for now]."
    - "The outlook is [encouraging|uncertain]."
- name: pharmacy activity
  fields:
    name: ["pharmacy|branch_name", "<surname> Pharmacy|<brand> Chemist"]
    mon: ["month|reporting_month", "<month>"]
    disp: ["items dispensed|dispensed", "<1,500-24,000>"]
    err: ["errors|dispensing_errors", "<2-14>|0"]
    con: ["consultations|consultationCount", "<10-400>"]
    ph: ["pharmacist|Pharmacist in Charge", "<person>"]
    sh: ["shortages|in_short_supply", "<list:insulin,inhalers,antibiotics,eye drops,statins>"]
    cl: ["closing time|closes_at", "<time>"]
    del: ["home delivery|home_delivery", "<bool>"]
    chg: ["demand change|demandGrowth", "<change>%"]
  openings:
    - "{name} dispensed {disp} items in {mon}."
    - "Pharmacist {ph} held {con} consultations at {name}."
    - "{name} is facing [temporary|persistent] shortages of {sh}."
    - "Demand at {name} {chg?increased #|decreased #} in {mon}."
  sentences:
    - "The team dispensed {disp} items with {err} errors."
    - "It closes at {cl} and {del?offers home delivery|does not offer home delivery}."
    - "Demand {chg?climbed #|eased #}, while {sh} were in short supply."
    - "{ph}, the pharmacist, carried out {con} [private|brief] consultations."
    - "In {mon}, it logged {con} consultations, {disp} dispensed items and {err} errors."
    - "Shortages affected {sh}, so [alternatives were offered|orders were rationed]."
    - "Home delivery {del?is available|is not available}."
    - "The counter closes at {cl}, with {ph} as pharmacist."
    - "Staff [openly|duly] reported {err} errors in {mon}."
    - "[Unused medicines|Old inhalers] can be returned for [disposal]."
    - "Repeat orders are handled [online|by phone]."
- name: screening programme
  fields:
    reg: ["region|health_region", "<city>"]
    type: ["screening type|screen", "bowel|cervical|hearing|diabetic eye|lung"]
    inv: ["invited|people_invited", "<20,000-90,000>"]
    scr: ["screened|peopleScreened", "<6,000-19,000>"]
    ref: ["referrals|referred", "<20-700>"]
    age: ["minimum age|min_age", "<25-60>"]
    iv: ["interval|Screening Interval", "<2-5> years|<12-36> months"]
    free: ["free|is_free", "<bool>"]
    chg: ["participation change|participation_delta", "<change>%"]
  openings:
    - "The {type} screening programme in {reg} invited {inv} people."
    - "In {reg}, {scr} people were screened, leading to {ref} referrals."
    - "{reg} runs a [pilot|long-standing] {type} screening programme from the age of {age}."
    - "Participation in screening across {reg} {chg?grew #|declined #}."
  sentences:
    - "Of the {inv} people invited, {scr} were screened and {ref} were referred."
    - "Screening starts at age {age} and is repeated every {iv}."
    - "The test {free?is free|is not free}, and participation {chg?has risen #|has fallen #}."
    - "Clinicians made {ref} referrals for [further tests|specialist care]."
    - "The programme offers {type} screening at intervals of {iv}."
    - "Invitations went to {inv} people [by post|by text], and the minimum age is {age}."
    - "With {scr} people screened, participation {chg?was up #|was down #}."
    - "The {type} check {free?is free|is not free}."
    - "People are [automatically|normally] screened every {iv}."
    - "Results are sent [confidentially|directly] to each person."
    - "[Outreach|Publicity] will focus on [rural areas|younger residents]."
