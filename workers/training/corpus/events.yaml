- name: chemical spill
  fields:
    ref: ["spill|spill_id|Spill Ref", "SP-<1000-9999>|<A><A>-<100-999>"]
    site: ["site|location|spillSite", "<city> Docks|the <surname> Road depot|<brand> Works|<city> Freight Yard"]
    date: ["date|spill_date|Date of Spill", "<date>"]
    substance: ["substance|material_spilled|Substance Released", "diesel|hydraulic oil|caustic soda|liquid fertiliser|paint thinner|brine"]
    volume: ["volume spilled|spill_volume|Volume", "<20-900> litres|<1,200-9,000> L|<15-400> gallons"]
    level: ["hazard level|hazard_level|hazardLevel", "low|moderate|high|severe|Tier <1-3>"]
    cause: ["cause|root_cause|Cause", "a split hose|operator error|an overfilled tank|corrosion|a forklift strike|valve failure"]
    cleanup: ["clean-up time|cleanup_duration|Time to Clean Up", "<2-30> hours|<25-95> minutes|<2-9> days"]
    contained: ["contained|is_contained|Contained", "<bool>"]
    treated: ["workers treated|workers_treated", "0|<2-9>"]
  openings:
    - "Spill {ref} occurred at {site} on {date}."
    - "On {date}, {substance} escaped at {site} in an incident logged as spill {ref}."
    - "Spill {ref} at {site} is the subject of [a formal inquiry|this briefing|an internal review]."
    - "Spill {ref}, [reported by a contractor|discovered overnight|now under review], released {volume} of {substance}."
  sentences:
    - "The release of {substance} on {date} amounted to {volume}."
    - "In all, {volume} escaped, and the hazard level was rated {level}."
    - "The spill carried a hazard level of {level} and was traced to {cause}."
    - "It was caused by {cause} and took {cleanup} to clean up."
    - "The clean-up ran for {cleanup}, and the spill {contained?was contained|was not contained}."
    - "The release {contained?has been contained|has not been contained}, with {treated} workers treated."
    - "The substance that escaped at {site} was [later|subsequently|formally] identified as {substance}."
    - "According to [the duty manager|initial findings|the site log], {cause} led to the spill."
    - "A total of {treated} workers were treated after the spill on {date}, whose hazard level was assessed as {level}."
    - "Clearing up the {volume} took {cleanup}, and [monitoring continues|the area remains fenced off|samples have been taken]."
    - "The [regulator|harbour master|insurer] was informed on [Monday|Wednesday|Friday]."
    - "Staff are asked to remain [vigilant|alert|cautious]."
- name: beach closure
  fields:
    beach: ["beach|beach_name|Beach", "<surname> Sands|<city> Beach|<surname> Cove"]
    date: ["closed on|closure_date|Date Closed", "<date>"]
    time: ["closed at|closure_time|Start Time", "<time>"]
    duration: ["duration|closure_length|Closed For", "<2-14> days|<6-72> hours"]
    reason: ["reason|closure_reason|Cause", "an algal bloom|sewage discharge|a cliff fall|jellyfish|a shark sighting|washed-up debris"]
    risk: ["risk level|riskLevel|Risk", "low|elevated|high|very high|moderate"]
    authority: ["ordered by|ordered_by", "<city> Council|the coastguard|the harbour authority|the county health office|the park service"]
    signs: ["warning signs posted|warning_signs_posted|warningSignsPosted", "<bool>"]
    turned: ["visitors turned away|visitors_turned_away", "<30-900>|<1,000-4,000>"]
    status: ["status|closure_status|Current Status", "lifted|in force|under review|partly lifted|being reassessed"]
  openings:
    - "{beach} was closed at {time} on {date}."
    - "{beach} shut on {date} for {duration} because of {reason}."
    - "To the [disappointment|surprise|frustration] of regular users, {beach} was closed on {date}."
    - "A closure of {duration} began at {beach} at {time}."
  sentences:
    - "The closure took effect at {time} on {date} and ran for {duration}."
    - "The beach was off limits for {duration} owing to {reason}."
    - "Prompted by {reason}, the closure came with a risk level of {risk}."
    - "The risk was judged {risk}, and the order to close came from {authority}."
    - "It was ordered by {authority}, and warning signs {signs?were posted|were not posted}."
    - "Warning signs {signs?were posted|were not posted}, while {turned} visitors were turned away."
    - "The closure, which saw {turned} visitors turned away, is now {status}."
    - "The order is {status}, and [dog walkers|anglers|surfers] should check [before travelling|online|with the warden]."
    - "Citing {reason}, {authority} closed the beach [as a precaution|without notice|reluctantly]."
    - "The gates shut at {time}, although [the car park stayed open|the cafe kept trading|the coast path was unaffected]."
    - "The risk is rated {risk} [for the time being|at present|until further notice]."
    - "[Updates|Test results|Notices] will be published [daily|shortly|in due course]."
    - "Residents were thanked for their [patience|understanding|cooperation]."
- name: noise complaint
  fields:
    ref: ["complaint|complaint_no|caseRef", "NC-<10000-99999>|<year>/<100-999>"]
    date: ["received|date_received|Received On", "<date>"]
    who: ["complainant|raised_by|Complainant", "<person>"]
    street: ["street|location|Street", "<street>"]
    source: ["noise source|source_of_noise|Source", "a barking dog|amplified music|an extractor fan|late-night deliveries|drilling|a car alarm"]
    peak: ["peak level|peak_noise_level|Peak Reading", "<52-98> dB|<50.0-95.0> dBA"]
    priority: ["priority|Priority|priority_band", "low|medium|high|urgent|routine"]
    previous: ["previous complaints|previous_complaints|prevComplaints", "0|<2-12>"]
    notice: ["notice served|notice_served|isNoticeServed", "<bool>"]
    officer: ["case officer|case_officer|Officer", "<person>"]
  openings:
    - "Complaint {ref} was received from {who} on {date}."
    - "{who} lodged complaint {ref} over noise from {source} on {street}."
    - "Complaint {ref}, received on {date}, [remains open|has been acknowledged|awaits a site visit]."
    - "Complaint {ref} concerns [persistent|intermittent|alleged] noise on {street}."
  sentences:
    - "It came in on {date} from {who} and relates to {street}."
    - "The disturbance on {street} was put down to {source}."
    - "Noise from {source} peaked at {peak}, and the case was given {priority} priority."
    - "The case is being handled as {priority} priority and follows {previous} previous complaints."
    - "There have been {previous} previous complaints, and a notice {notice?has been served|has not been served}."
    - "A notice {notice?was served|was not served}, and the file rests with case officer {officer}."
    - "The noise reached a peak of {peak}, a figure described as [provisional|indicative|unverified]."
    - "The complainant, {who}, has been asked to keep [a diary|recordings|a written log]."
    - "As case officer, {officer} will [follow up|report back|visit] on [Tuesday|Thursday|Saturday]."
    - "The complaint received on {date} points to {source}, with readings of up to {peak}."
    - "[Mediation|Independent advice|An interpreter] is available on request."
    - "All details are treated [confidentially|impartially|with discretion]."
- name: workers strike
  fields:
    employer: ["employer|company|Employer", "<company>"]
    union: ["union|trade_union|Union", "the Allied Drivers Union|the Dockers Federation|the Clerical Staff Association|the <city> Workers Alliance|the Engineers Guild"]
    start: ["start date|strike_start|Began", "<date>"]
    length: ["duration|strike_length|Length", "<2-21> days|<24-96> hours|<2-6> weeks"]
    issue: ["dispute|cause_of_dispute|Issue", "pay|pension cuts|a new shift pattern|planned redundancies|outsourcing|the dismissal of a steward"]
    strikers: ["workers on strike|strikers|workersStriking", "<40-950>|<1,100-12,000>"]
    disruption: ["disruption level|disruption|Level of Disruption", "minor|moderate|severe|widespread|limited"]
    output: ["output change|output_delta|Change in Output", "<change>%"]
    official: ["official|is_official|Official", "<bool>"]
    talks: ["talks status|status_of_talks", "stalled|under way|suspended|ongoing|deadlocked"]
  openings:
    - "Staff at {employer} walked out on {start} in a strike involving {union}."
    - "{employer} faced a strike of {length} from {start}."
    - "A [long-running|bitter|renewed] dispute over {issue} has led to a strike at {employer}."
    - "Members of {union} at {employer} stopped work on {start} for {length}."
  sentences:
    - "The walkout by {union} began on {start} and lasted {length}."
    - "It went on for {length} and centred on {issue}."
    - "The dispute over {issue} brought {strikers} workers out on strike."
    - "With {strikers} workers on strike, disruption was {disruption}."
    - "The stoppage caused {disruption} disruption, and output {output?rose by #|fell by #}."
    - "Output {output?was up #|was down #}, and the action {official?was official|was not official}."
    - "The strike {official?is official|is not official}, and talks are {talks}."
    - "Talks are {talks}, with [arbitration|a fresh ballot|an overtime ban] still [possible|under discussion|on the table]."
    - "Some {strikers} workers joined the strike [despite the rain|across all depots|on a rota basis]."
    - "For {union}, the quarrel is [chiefly|essentially|above all] about {issue}."
    - "The action that started on {start} brought {disruption} disruption, and [customers were warned in advance|managers declined to comment|pickets were peaceful]."
    - "A [joint statement|further announcement|briefing] is expected on [Monday|Thursday|Sunday]."
    - "The mood is said to be [tense|calm|subdued]."
- name: mountain rescue
  fields:
    team: ["rescue team|team|Team Name", "<city> Mountain Rescue|<surname> Valley Search and Rescue"]
    date: ["date|callout_date|Date", "<date>"]
    time: ["alerted at|alert_time|Call Time", "<time>"]
    place: ["location|incident_location", "<surname> Ridge|<surname> Crag|the north gully|the summit plateau|a disused quarry"]
    casualty: ["casualty|person_rescued|Casualty", "a lone walker|a climber|a fell runner|an elderly hiker|a teenage cyclist|a paraglider"]
    injury: ["injury|injury_type", "a broken ankle|hypothermia|exhaustion|a head wound|cuts and bruises|a dislocated shoulder"]
    rescuers: ["rescuers|rescuers_deployed|No. of Rescuers", "<4-38>"]
    duration: ["duration|operation_length", "<2-14> hours|<45-180> min"]
    heli: ["helicopter used|helicopter_used|helicopterUsed", "<bool>"]
    temp: ["summit temperature|summit_temp", "-<1-14> °C|<0-9> °C"]
  openings:
    - "{team} was called out at {time} on {date}."
    - "On {date}, {team} went to the aid of {casualty} at {place}."
    - "{team} responded [swiftly|in force|once again] to a call-out on {date}."
    - "An alert at {time} sent {team} to {place} [in fading light|in thick mist|on foot]."
  sentences:
    - "The alarm was raised at {time} on {date} for an incident at {place}."
    - "At {place}, the team attended to {casualty} suffering from {injury}."
    - "The casualty had {injury}, and {rescuers} rescuers were deployed."
    - "The operation occupied {rescuers} rescuers for {duration}."
    - "It lasted {duration}, and a helicopter {heli?was used|was not used}."
    - "A helicopter {heli?was used|was not used}, while the summit temperature stood at {temp}."
    - "The call concerned {casualty}, who was described as [conscious|well equipped|grateful]."
    - "With the summit temperature at {temp}, the rescue took {duration} [from start to finish|in all|by the log]."
    - "The alert came at {time}, and {rescuers} rescuers turned out, all of them [volunteers|local|fully trained]."
    - "The person rescued was {casualty} with {injury}."
    - "Anyone heading for the hills should carry [a torch|a map|spare clothing]."
    - "The service relies [entirely|heavily|largely] on [donations|goodwill|fundraising]."
- name: compliance audit
  fields:
    org: ["auditee|organisation|Audited Entity", "<company>"]
    kind: ["audit type|audit_type|Type", "data protection|environmental|procurement|quality|payroll|anti-bribery"]
    date: ["audit date|date|startedOn", "<date>"]
    lead: ["lead auditor|lead_auditor|Lead Auditor", "<person>"]
    days: ["days on site|days_on_site", "<2-15>"]
    major: ["major findings|major_findings|Major Findings", "0|<2-6>"]
    minor: ["minor findings|minor_findings|minorFindings", "<2-19>"]
    obs: ["observations|observation_count", "0|<2-25>"]
    rating: ["overall rating|overall_rating|Rating", "satisfactory|weak|adequate|strong|unsatisfactory|good"]
    announced: ["announced|was_announced|Announced", "<bool>"]
    follow: ["follow-up required|follow_up_required|followUpRequired", "<bool>"]
  openings:
    - "{org} underwent a {kind} audit on {date}."
    - "On {date}, lead auditor {lead} opened a {kind} audit of {org}."
    - "This [summary|memo|note] covers the {kind} audit of {org}."
    - "{org} was audited on {date} [at the board's request|as part of a rolling programme|under new rules]."
  sentences:
    - "The {kind} review began on {date}, with {lead} as lead auditor."
    - "Led by {lead}, the auditors spent {days} days on site."
    - "Their {days} days on site produced {major} major findings and {minor} minor findings."
    - "The report lists {major} major findings, {minor} minor findings and {obs} observations."
    - "Auditors made {obs} observations and gave an overall rating of {rating}."
    - "The organisation was rated {rating} overall, and the visit {announced?was announced|was not announced}."
    - "The audit {announced?was announced|was not announced}, and follow-up {follow?is required|is not required}."
    - "Follow-up {follow?is required|is not required}, [the report states|the committee heard|management was told]."
    - "The overall rating of {rating} is [subject to appeal|final|still in draft]."
    - "Lead auditor {lead} recorded {minor} minor findings and praised the staff's [openness|preparation|courtesy]."
    - "The work was based on [sampling|interviews|document checks]."
    - "Management has [accepted|noted|circulated] the report [in full|without comment|internally]."
- name: shop theft
  fields:
    store: ["store|premises|Shop Name", "<surname> & Sons|<brand> Express|<surname>'s Hardware|<brand> Outlet"]
    street: ["street|address", "<street>"]
    date: ["date|offence_date|Date of Theft", "<date>"]
    time: ["time|time_of_theft", "<time>"]
    items: ["items stolen|stolen_goods|Property Taken", "<list:power tools,cigarettes,perfume,razor blades,spirits,headphones,batteries>"]
    value: ["value|value_stolen|Value of Goods", "<cur><80-990>|<cur><1,000-18,000>"]
    entry: ["point of entry|entry_point|Entry", "a rear window|the loading bay|the front door|a skylight|an adjoining unit"]
    cctv: ["CCTV available|cctv_available|isCctvAvailable", "<bool>"]
    arrests: ["arrests|arrests_made", "0|<2-5>"]
    crime: ["crime reference|crime_ref|Crime Ref", "CR/<10000-99999>|<A><A><100000-999999>"]
  openings:
    - "{store} on {street} was the target of a theft on {date}."
    - "A theft took place at {store} at {time} on {date}."
    - "Police are [appealing for witnesses|making inquiries|stepping up patrols] after a theft at {store} on {street}."
    - "Goods worth {value} were stolen from {store} on {date}."
  sentences:
    - "The premises on {street} were hit at {time} on {date}."
    - "At {time}, {items} were taken."
    - "The haul of {items} was valued at {value}."
    - "Stock worth {value} was lost, with entry gained through {entry}."
    - "Access was by way of {entry}, and CCTV {cctv?is available|is not available}."
    - "CCTV footage {cctv?is available|is not available}, and police have made {arrests} arrests."
    - "There have been {arrests} arrests in the case, which is filed under crime reference {crime}."
    - "Anyone with [information|dashcam footage|concerns] should quote crime reference {crime}."
    - "The point of entry was {entry}, which has since been [secured|examined|photographed]."
    - "The shop lost {items} in what its owner called a [brazen|calculated|distressing] theft."
    - "The loss is put at {value}, and [nobody was hurt|the insurer has been told|trading has resumed]."
    - "Neighbouring [traders|businesses|residents] have been [alerted|advised|contacted]."
    - "Inquiries are [continuing|at an early stage|ongoing]."
- name: shareholder meeting
  fields:
    company: ["company|issuer|Company Name", "<company>"]
    kind: ["meeting type|meeting_type|Type", "annual|extraordinary|special|general|reconvened"]
    date: ["date|meeting_date|Held On", "<date>"]
    venue: ["venue|Venue|held_at", "the <surname> Hotel|<city> Guildhall|head office|the <city> Exchange|a conference centre"]
    chair: ["chair|chaired_by|Chairperson", "<person>"]
    present: ["shareholders present|shareholders_present", "<25-900>"]
    proxies: ["proxies received|proxies_received|Proxies", "<100-990>|<1,000-9,000>"]
    quorum: ["quorum reached|quorum_reached|isQuorumReached", "<bool>"]
    topic: ["main topic|main_item|Main Agenda Item", "executive pay|a proposed merger|the dividend|board succession|a share buyback|climate targets"]
    length: ["duration|meeting_length", "<35-170> minutes|<2-5> hours"]
  openings:
    - "{company} held its {kind} shareholder meeting on {date}."
    - "Shareholders in {company} gathered at {venue} on {date}, with {chair} in the chair."
    - "The {kind} meeting of {company} went ahead [as planned|behind closed doors|amid tight security]."
    - "{company} brought its shareholders to {venue} for a {kind} meeting on {date}."
  sentences:
    - "The {kind} meeting took place on {date} at {venue}."
    - "Proceedings at {venue} were chaired by {chair}."
    - "{chair} presided, with {present} shareholders present and {proxies} proxies received."
    - "The company received {proxies} proxies, and a quorum {quorum?was reached|was not reached}."
    - "A quorum {quorum?was reached|was not reached}, and the main item on the agenda was {topic}."
    - "Devoted mainly to {topic}, the session ran for {length}."
    - "The {present} shareholders present were offered [refreshments|printed papers|translation]."
    - "Discussion, which was [lively|orderly|frank], turned chiefly on {topic}."
    - "The meeting closed after {length}, [questions included|somewhat abruptly|on a cordial note]."
    - "From the chair, {chair} [thanked the staff|apologised for the late start|welcomed new investors]."
    - "The [minutes|slides|transcripts] will be posted by [Friday|Wednesday|the weekend]."
    - "Queries should go to the [registrar|company secretary|press office]."
- name: wildfire
  fields:
    fire: ["fire name|incident|Fire", "<surname> Creek Fire|<surname> Ridge Fire|<surname> Canyon Fire"]
    near: ["nearest town|nearest_town", "<city>"]
    date: ["ignition date|started|Start Date", "<date>"]
    cause: ["cause|ignition_source|Cause", "lightning|an unattended campfire|a fallen power line|arson|sparks from machinery|a discarded cigarette"]
    area: ["area burned|area_burned|Burned Area", "<15-900> hectares|<1,000-40,000> acres"]
    contain: ["containment|containment_pct|Percent Contained", "<5-100>%"]
    crew: ["firefighters|firefighters_assigned", "<20-850>"]
    lost: ["structures destroyed|structures_destroyed", "0|<2-60>"]
    alert: ["alert level|alertLevel|Alert Level", "amber|red|moderate|extreme|high"]
    evac: ["evacuation ordered|evacuation_ordered|Evacuation Ordered", "<bool>"]
  openings:
    - "The {fire} broke out near {near} on {date}."
    - "Started by {cause} on {date}, the {fire} has burned {area}."
    - "The {fire}, near {near}, is being [closely watched|mapped from the air|fought around the clock]."
    - "The {fire} began on {date} in [steep|remote|wooded] country outside {near}."
  sentences:
    - "It ignited near {near} on {date} as a result of {cause}."
    - "The blaze, blamed on {cause}, has consumed {area}."
    - "It has burned through {area} and is {contain} contained."
    - "Containment stands at {contain}, with {crew} firefighters assigned."
    - "Some {crew} firefighters are involved, and {lost} structures have been destroyed."
    - "The fire has destroyed {lost} structures, while the alert level is set at {alert}."
    - "The alert level is {alert}, and an evacuation {evac?has been ordered|has not been ordered}."
    - "An evacuation {evac?was ordered|was not ordered}, and [smoke|ash|haze] has been reported [locally|downwind|in the valley]."
    - "As of [Sunday|Tuesday|this morning], the fire was {contain} contained."
    - "The {crew} firefighters on the incident are [working in shifts|being resupplied|drawn from several districts]."
    - "Investigators attribute it to {cause}."
    - "[Drones|Barbecues|Bonfires] are [strictly|temporarily|currently] prohibited in the area."
    - "The situation remains [fluid|unpredictable|serious]."
- name: building evacuation
  fields:
    building: ["building|site_name|Premises", "<surname> House|<brand> Tower|<city> Civic Centre|<surname> Hall"]
    date: ["date|evac_date", "<date>"]
    time: ["alarm time|alarm_time|Alarm Raised", "<time>"]
    trigger: ["trigger|cause|Reason", "a gas leak|burnt toast|a suspicious package|a faulty detector|smoke in a lift shaft|flooding"]
    people: ["people evacuated|people_evacuated|Evacuees", "<30-950>|<1,000-3,500>"]
    clear: ["time to clear|time_to_clear|clearanceTime", "<3-19> minutes|<150-600> seconds"]
    point: ["assembly point|assembly_point|Muster Point", "the north car park|<surname> Square|the sports field|the front lawn|Gate <A>"]
    marshal: ["fire marshal|fire_marshal", "<person>"]
    brigade: ["fire brigade called|fire_brigade_called|fireBrigadeCalled", "<bool>"]
    reentry: ["re-entry time|reentry_time|Re-entry", "<time>"]
  openings:
    - "{building} was evacuated on {date} after an alarm at {time}."
    - "On {date}, {trigger} forced {people} people out of {building}."
    - "{building} was [briefly|fully|unexpectedly] evacuated on {date}."
    - "An alarm at {time}, set off by {trigger}, emptied {building}."
  sentences:
    - "The alarm sounded at {time} on {date} because of {trigger}."
    - "In response to {trigger}, {people} people were evacuated."
    - "All {people} evacuees were out in {clear}."
    - "The building took {clear} to clear, and occupants assembled at {point}."
    - "Staff gathered at {point}, with {marshal} acting as fire marshal."
    - "{marshal} was the fire marshal, and the fire brigade {brigade?was called|was not called}."
    - "The fire brigade {brigade?was called|was not called}, and re-entry was allowed at {reentry}."
    - "The alarm went off at {time}, and people were let back in at {reentry} [after a roll call|floor by floor|without incident]."
    - "Fire marshal {marshal} described the evacuation as [orderly|slow|textbook]."
    - "[Visitors|Contractors|Students] were among the {people} people directed to {point}."
    - "Clearing the premises took {clear}, and [the lifts were not used|a debrief will follow|the log has been updated]."
    - "[Stairwells|Corridors|Exits] must be kept clear [at all times|without exception|day and night]."
    - "Procedures will be [reviewed|rehearsed|reissued]."
- name: protest march
  fields:
    group: ["organiser|organised_by|Organising Group", "<city> Tenants Union|Save <surname> Park|the <city> Student Assembly|Friends of <surname> Wood"]
    date: ["date|march_date|Date", "<date>"]
    issue: ["issue|protest_against|Protesting Against", "rent rises|a planned bypass|library closures|tuition fees|an airport expansion|cuts to bus routes"]
    start: ["starting point|start_point|From", "<surname> Square|the railway station|<street>|the old market|the university gates"]
    end: ["end point|destination|To", "the town hall|<surname> Gardens|the law courts|the county offices|the cathedral steps"]
    police: ["police crowd estimate|crowd_estimate_police", "<200-990>|<1,000-8,000>"]
    own: ["organiser crowd estimate|crowd_estimate_organiser", "<2,000-20,000>"]
    authorised: ["authorised|is_authorised|Authorised", "<bool>"]
    arrests: ["arrests|no_of_arrests", "0|<2-30>"]
    length: ["duration|Duration", "<2-7> hours|<50-150> minutes"]
  openings:
    - "On {date}, {group} led a march against {issue}."
    - "A march organised by {group} took place on {date}."
    - "Opposition to {issue} brought supporters of {group} onto the streets [in the rain|at short notice|with banners]."
    - "Marchers with {group} walked from {start} to {end} on {date}."
  sentences:
    - "The protest on {date} was directed at {issue}."
    - "Demonstrators opposed to {issue} set off from {start} and finished at {end}."
    - "The route ended at {end}, and police put the crowd at {police}."
    - "Police estimated the crowd at {police}, whereas the organisers counted {own}."
    - "The organisers' crowd estimate was {own}, and the march {authorised?was authorised|was not authorised}."
    - "The event {authorised?had been authorised|had not been authorised}, and {arrests} arrests were made."
    - "It led to {arrests} arrests and lasted {length}."
    - "[Drummers|Stewards|Families] joined the procession as it left {start}."
    - "The march went on for {length} and was [largely|mostly|reportedly] [good-humoured|peaceful|noisy]."
    - "At {end}, [a petition was handed in|speeches were made|the crowd dispersed]."
    - "Further [rallies|vigils|meetings] have not been ruled out."
    - "Buses were [diverted|delayed|suspended] [for much of the day|as a result|in the meantime]."
- name: food poisoning outbreak
  fields:
    ref: ["outbreak|outbreak_id|Outbreak Code", "OB-<100-999>|<A><A><10-99>-<100-999>"]
    setting: ["setting|exposure_setting", "a wedding reception|a staff canteen|a cruise ship|a street market|a summer camp|the <surname> Inn"]
    onset: ["onset date|date_of_onset|Onset", "<date>"]
    germ: ["pathogen|organism|Agent", "salmonella|norovirus|campylobacter|listeria|shigella"]
    food: ["suspected food|suspected_food|Suspected Source", "raw oysters|undercooked chicken|a rice salad|soft cheese|bean sprouts|an egg dessert"]
    confirmed: ["confirmed cases|confirmed_cases|casesConfirmed", "<3-80>"]
    probable: ["probable cases|probable_cases", "0|<2-60>"]
    hospital: ["hospital admissions|hospital_admissions", "0|<2-3>"]
    symptoms: ["symptoms|reported_symptoms", "<list:nausea,fever,cramps,vomiting,headache,chills>"]
    kitchen: ["kitchen closed|kitchen_closed|isKitchenClosed", "<bool>"]
  openings:
    - "Outbreak {ref} has been linked to {setting}, with onset on {onset}."
    - "Illness caused by {germ} began on {onset} in outbreak {ref}, which is associated with {setting}."
    - "[Health officials|Inspectors|Epidemiologists] are looking into outbreak {ref}, connected with {setting}."
    - "Outbreak {ref} involves {germ} and has produced {confirmed} confirmed cases [so far|to date|at the latest count]."
  sentences:
    - "People exposed at {setting} began falling ill on {onset}."
    - "Symptoms set in on {onset}, and the pathogen was identified as {germ}."
    - "The organism involved is {germ}, with suspicion falling on {food}."
    - "Investigators suspect {food} and have confirmed {confirmed} cases."
    - "The tally stands at {confirmed} confirmed cases, {probable} probable cases and {hospital} hospital admissions."
    - "There were {hospital} hospital admissions, and patients reported {symptoms}."
    - "Those affected complained of {symptoms}, and the kitchen {kitchen?has been closed|has not been closed}."
    - "The kitchen {kitchen?was closed|was not closed}, and [the owners are cooperating|swabs have been taken|suppliers are being traced]."
    - "Suspicion rests on {food}, though the evidence is [circumstantial|incomplete|preliminary]."
    - "Officials are [still|actively|urgently] following up {probable} probable cases of {germ}."
    - "Thorough [handwashing|cooking|cleaning] is [strongly|always|particularly] advised."
    - "The wider risk is considered [low|negligible|limited]."
- name: burst water main
  fields:
    street: ["street|burst_location|Location", "<street>"]
    town: ["town|Town|locality", "<city>"]
    date: ["date|date_of_burst", "<date>"]
    time: ["reported at|time_reported|Reported", "<time>"]
    pipe: ["pipe material|pipe_material|Material", "cast iron|ductile iron|PVC|steel|concrete"]
    cause: ["cause|failure_cause", "frost|ground movement|a pressure surge|a digger strike|tree roots|old age"]
    homes: ["properties affected|properties_affected|propsAffected", "<12-900>|<1,000-6,000>"]
    repair: ["repair time|repair_duration|Time to Repair", "<3-36> hours|<2-4> days"]
    road: ["road closed|road_closed|isRoadClosed", "<bool>"]
    bottled: ["bottled water supplied|bottled_water_supplied", "<bool>"]
  openings:
    - "A water main burst on {street} in {town} on {date}."
    - "A burst main on {street}, {town}, was reported at {time} on {date}."
    - "[Commuters|Shopkeepers|Householders] in {town} were met by a burst main on {street}."
    - "The {pipe} main beneath {street} gave way on {date}."
  sentences:
    - "The burst in {town} was reported on {date} at {time}."
    - "Word came in at {time} that the {pipe} pipe had failed."
    - "The pipe, made of {pipe}, ruptured because of {cause}."
    - "Put down to {cause}, the burst affected {homes} properties."
    - "In all, {homes} properties were affected, and the repair took {repair}."
    - "Crews needed {repair} for the repair, and the road {road?was closed|was not closed}."
    - "The road {road?was closed|was not closed}, while bottled water {bottled?was supplied|was not supplied}."
    - "Bottled water {bottled?was supplied|was not supplied}, [a spokesperson said|the utility confirmed|according to residents]."
    - "The company [apologised|wrote|sent text alerts] to the {homes} properties affected."
    - "Engineers blamed {cause} and completed a [temporary|permanent|difficult] repair in {repair}."
    - "Tap water may look [cloudy|discoloured|milky] [for a while|initially|at times]."
    - "[Resurfacing|Flushing|Pressure testing] is due on [Monday|Saturday|Thursday]."
- name: road collision
  fields:
    ref: ["collision|collision_ref|Report No", "RTC-<1000-9999>|<A><100000-999999>"]
    date: ["date|collision_date", "<date>"]
    time: ["time|Time of Collision", "<time>"]
    road: ["road|road_name|Location", "<street>|the A<10-699>|the <city> ring road"]
    vehicles: ["vehicles involved|vehicles_involved|numVehicles", "<2-7>"]
    severity: ["severity|Severity|severity_class", "slight|serious|minor|moderate|major"]
    surface: ["road surface|surface_condition", "wet|icy|dry|flooded|muddy|greasy"]
    factor: ["contributing factor|contributing_factor", "excess speed|driver fatigue|a tyre blowout|low sun|an animal in the road|tailgating"]
    limit: ["speed limit|speed_limit|Posted Limit", "<2-7>0 mph|<3-9>0 km/h"]
    lit: ["street lighting|street_lighting|hasStreetLighting", "<bool>"]
    delay: ["traffic delay|traffic_delay", "<10-120> minutes|<2-4> hours"]
  openings:
    - "Collision {ref} happened at {time} on {date}."
    - "Collision {ref} involved {vehicles} vehicles on {road} on {date}."
    - "Officers have [filed|reopened|completed] their report on collision {ref}, which occurred on {date}."
    - "At {time} on {date}, vehicles collided on {road} in an incident recorded as {ref}."
  sentences:
    - "The crash occurred on {road} at {time} and involved {vehicles} vehicles."
    - "With {vehicles} vehicles involved, its severity was classed as {severity}."
    - "It was recorded as a {severity} collision on a {surface} road surface."
    - "The surface was {surface} at the time, and {factor} contributed."
    - "Police cite {factor} as a contributing factor on a stretch limited to {limit}."
    - "The speed limit there is {limit}, and the road {lit?has street lighting|has no street lighting}."
    - "The scene {lit?has street lighting|does not have street lighting}, and traffic was delayed by {delay}."
    - "Traffic on {road} was held up for {delay} while [debris was cleared|recovery trucks attended|measurements were taken]."
    - "[Witnesses|Investigators|Paramedics] noted that the road surface was {surface}."
    - "The {severity} crash on {date} has [renewed|prompted|strengthened] calls for [cameras|a crossing|barriers]."
    - "The findings point to {factor} as having played a part."
    - "Motorists are urged to drive [carefully|to the conditions|with patience]."
    - "[Statements|Photographs|Recordings] are still being [gathered|examined|catalogued]."
- name: whale stranding
  fields:
    shore: ["stranding site|site|Location", "<surname> Spit|<surname> Bay|<city> Strand"]
    date: ["date found|date_found|Found On", "<date>"]
    species: ["species|Species|common_name", "pilot whale|common dolphin|harbour porpoise|sperm whale|minke whale|beaked whale"]
    count: ["animals stranded|animals_stranded|No. Stranded", "<20-140>"]
    refloated: ["animals refloated|refloated_count", "0|<2-19>"]
    finder: ["reported by|reported_by", "a dog walker|a fishing crew|<person>|the lighthouse keeper|campers"]
    volunteers: ["volunteers|volunteer_count", "<6-300>"]
    effort: ["response duration|response_length", "<3-48> hours|<2-4> days"]
    cause: ["likely cause|likely_cause|Probable Cause", "a falling tide|underwater noise|illness|a navigation error|the pursuit of prey"]
    vet: ["vet present|vet_present|isVetPresent", "<bool>"]
  openings:
    - "A {species} stranding was discovered at {shore} on {date}."
    - "On {date}, {count} animals were found stranded at {shore}."
    - "{shore} was the scene of a [rare|harrowing|sudden] {species} stranding."
    - "A stranding at {shore} was reported by {finder} [at dawn|by phone|shortly after dark] on {date}."
  sentences:
    - "The animals found on {date} were identified as the {species}."
    - "The {species} stranding involved {count} animals, of which {refloated} were refloated."
    - "Responders refloated {refloated} animals after a report from {finder}."
    - "The alarm was raised by {finder}, and {volunteers} volunteers came to help."
    - "A total of {volunteers} volunteers joined a response lasting {effort}."
    - "The response went on for {effort}, and the likely cause is given as {cause}."
    - "The stranding was probably due to {cause}, and a vet {vet?was present|was not present}."
    - "A vet {vet?was present|was not present}, and [onlookers were kept back|samples were collected|access was restricted]."
    - "Equipped with [buckets|wet sheets|pontoons], {volunteers} volunteers tended the {count} stranded animals."
    - "[Biologists|Rangers|Researchers] consider {cause} the likely cause."
    - "The coast will be [patrolled|searched|monitored] until [Sunday|Tuesday|nightfall]."
    - "The public should [keep a safe distance|leave dogs at home|report any sightings]."
- name: avalanche
  fields:
    slope: ["slope|avalanche_path|Location", "<surname> Couloir|<surname> Bowl|<surname> Pass"]
    date: ["date|event_date", "<date>"]
    kind: ["avalanche type|type|Type", "slab|loose snow|wet snow|glide|powder"]
    trigger: ["trigger|triggered_by", "a skier|a cornice collapse|explosives|a snowmobile|rapid warming|rockfall"]
    elev: ["release elevation|release_elevation|Start Altitude", "<1,400-3,600> m|<6,000-11,000> ft"]
    width: ["width|fracture_width", "<15-400> m"]
    run: ["run length|run_length|Distance Travelled", "<80-950> m|<1.1-2.4> km"]
    danger: ["danger level|danger_level|dangerRating", "moderate|considerable|high|low|very high"]
    caught: ["people caught|people_caught", "0|<2-6>"]
    blocked: ["road blocked|road_blocked|isRoadBlocked", "<bool>"]
  openings:
    - "A {kind} avalanche came down {slope} on {date}."
    - "On {date}, {trigger} set off a {kind} avalanche at {slope}."
    - "[Patrollers|Guides|Observers] recorded an avalanche at {slope} on {date}."
    - "An avalanche released at an elevation of {elev} on {slope}, [well away from the lifts|without warning|in poor visibility]."
  sentences:
    - "The slide on {date} was a {kind} avalanche triggered by {trigger}."
    - "Set off by {trigger}, it broke away at an elevation of {elev}."
    - "It released at {elev}, measured {width} across and ran for {run}."
    - "The snow travelled {run} on a day when the danger level was {danger}."
    - "The danger was rated {danger}, and {caught} people were caught."
    - "The slide caught {caught} people, and the road {blocked?was blocked|was not blocked}."
    - "The road {blocked?is blocked|is not blocked}, and [an inspection is planned|a helicopter has overflown the site|signs have been put up]."
    - "Its width was [estimated|measured|logged] at {width}."
    - "The {kind} slide was {width} wide, with a run length of {run}."
    - "The danger level was {danger}, as [the morning bulletin|the patrol|the resort] had noted."
    - "A [transceiver|probe|shovel] is [essential|recommended|compulsory] in this terrain."
    - "Neighbouring slopes are thought to be [unstable|heavily loaded|unaffected]."
