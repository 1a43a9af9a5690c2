- name: factory shift
  fields:
    line: ["line|production_line|Line ID", "<A><1-12>|L-<10-99>"]
    lead: ["supervisor|shift_supervisor|Supervised By", "<person>"]
    date: ["date|shift_date", "<date>"]
    made: ["units produced|units_made|unitsProduced", "<400-9,000>"]
    scrap: ["units scrapped|scrapped|scrap_units", "<2-90>|0"]
    down: ["downtime|Total Downtime", "<5-140> minutes|<1.5-4.0> hours"]
    night: ["night shift|night_shift|isNightShift", "<bool>"]
    chg: ["output change|output_delta", "<change>%"]
    item: ["product|product_type", "brake pads|glass jars|door hinges|cardboard trays|copper fittings|bottle caps"]
  openings:
    - "Line {line} produced {made} units on {date}."
    - "{lead} supervised line {line} during a [busy|routine|shortened] shift making {item}."
    - "On {date}, line {line} turned out {item} under the supervision of {lead}."
    - "Downtime on line {line} came to {down} over the shift."
  sentences:
    - "The crew produced {made} units and scrapped {scrap}."
    - "The line lost {down} to downtime, and output {chg?rose #|fell #}."
    - "It {night?was a night shift|was not a night shift}, and {lead} acted as supervisor."
    - "Output {chg?climbed by #|dropped by #}, with {made} units coming off the line."
    - "In all, {scrap} units were scrapped, while downtime [reportedly|eventually] reached {down}."
    - "The shift on {date} was given over to making {item}."
    - "Supervised by {lead}, the team made {made} units, scrapped {scrap} and logged {down} of downtime."
    - "The run of {item} {night?took place on the night shift|did not take place on the night shift}."
    - "Output {chg?was up #|was down #} on {date}, and [nobody was hurt|no alarms sounded]."
    - "A [handover|maintenance check] is planned for [Monday|Thursday]."
    - "These figures remain [provisional|unaudited]."
- name: machine fault
  fields:
    id: ["machine|machine_id|Asset No", "M-<100-999>|<A><A>-<10-99>"]
    cause: ["cause|root_cause|Fault Cause", "a worn bearing|a blocked filter|overheating|operator error|a snapped drive belt|low oil pressure|corrosion"]
    sev: ["severity|severityLevel", "low|moderate|high|critical|minor"]
    at: ["detected at|time_detected", "<time>"]
    dur: ["repair time|repair_duration", "<20-95> minutes|<2-14> hours"]
    tech: ["technician|assigned_technician", "<person>"]
    cost: ["repair cost|cost_of_repair", "<cur><150-9,000>"]
    parts: ["parts replaced|replacedParts", "<list:seals,hoses,fuses,rollers,gaskets,sensors>"]
    war: ["under warranty|under_warranty", "<bool>"]
  openings:
    - "Machine {id} developed a fault caused by {cause}."
    - "A fault of {sev} severity was detected on machine {id} at {at}."
    - "Technician {tech} spent {dur} repairing machine {id} after a [sudden|recurring] fault."
    - "A fault on machine {id}, traced to {cause}, cost {cost} to repair."
  sentences:
    - "The problem was detected at {at} and traced to {cause}."
    - "Repairs took {dur} and cost {cost}."
    - "{tech}, the technician on the job, replaced the {parts}."
    - "The machine {war?is under warranty|is not under warranty}, and the repair bill came to {cost}."
    - "Its severity was rated {sev}, with {cause} identified as the cause."
    - "The {parts} were [promptly|later] replaced in a repair lasting {dur}."
    - "Detected at {at}, the fault was assigned to technician {tech}."
    - "The equipment {war?remains under warranty|is not under warranty}."
    - "The fault, which was put down to {cause}, is [under review|being monitored]."
    - "Although [production continued|work carried on], the severity was logged as {sev}."
    - "The area was [cordoned off|cleared] as a [precaution]."
    - "Operators have been [briefed|retrained|notified]."
- name: flight
  fields:
    num: ["flight|flight_no|flightNumber", "<A><A><100-999>"]
    from: ["origin|from|Departure City", "<city>"]
    to: ["destination|to|dest", "<city>"]
    dep: ["departure time|dep_time", "<time>"]
    pax: ["passengers|passenger_count", "<48-340>"]
    crew: ["crew|crewMembers", "<4-14>"]
    delay: ["delay (min)|delay_minutes", "<2-180>|0"]
    capt: ["captain|Captain Name", "<person>"]
    meal: ["meal served|meal_served", "<bool>"]
  openings:
    - "Flight {num} carried {pax} passengers from {from} to {to}."
    - "Flight {num} to {to} departed at {dep}."
    - "With {capt} as captain, flight {num} left {from} on [Friday|Sunday]."
    - "A delay of {delay} minutes was recorded for flight {num} from {from}."
  sentences:
    - "There were {pax} passengers and {crew} crew on board."
    - "It took off at {dep} with a delay of {delay} minutes."
    - "Captain {capt} flew the aircraft from {from} to {to}."
    - "{meal?A meal was served|No meal was served} on the way to {to}."
    - "A crew of {crew} looked after {pax} passengers during the [overnight|chartered] journey."
    - "The aircraft left {from} at {dep}, bound for {to}."
    - "The delay amounted to {delay} minutes, and {meal?a meal was served|no meal was served} on board."
    - "{capt} served as captain, with a crew of {crew}."
    - "Its {pax} passengers disembarked [safely|without incident]."
    - "The aircraft is due for [cleaning|refuelling|inspection]."
    - "[Baggage|Cargo] was unloaded [by hand|on arrival]."
- name: rail delay
  fields:
    svc: ["train|train_id|Service", "<1-9><A><10-99>"]
    op: ["operator|train_operator", "<brand> Rail|<brand> Trains"]
    dest: ["destination|terminus", "<city>"]
    late: ["delay|arrival_delay", "<6-95> minutes|<6-95> min"]
    why: ["reason|delay_reason|Cause", "a signal failure|flooding|a trespasser|staff shortages|a fallen tree|engineering works"]
    pax: ["passengers affected|affectedPassengers", "<40-1,200>"]
    claims: ["claims|claims_received", "<2-140>|0"]
    bus: ["replacement bus|replacement_bus", "<bool>"]
    date: ["date|Travel Date", "<date>"]
  openings:
    - "Train {svc} reached {dest} after a delay of {late}."
    - "Train {svc}, operated by {op}, was held up by {why} on {date}."
    - "A delay to train {svc} affected {pax} passengers during the [morning peak|evening rush]."
    - "On {date}, train {svc} was delayed by {late} because of {why}."
  sentences:
    - "The delay of {late} was blamed on {why}."
    - "It affected {pax} passengers and prompted {claims} claims."
    - "{op} operated the service to {dest}."
    - "{bus?A replacement bus was provided|No replacement bus was provided}, and {pax} passengers were affected."
    - "The operator, {op}, has [apologised|responded] and has received {claims} claims."
    - "The journey to {dest} on {date} was disrupted by {why}."
    - "Passengers faced a delay of {late}, and {bus?a replacement bus ran|no replacement bus ran}."
    - "So far, {claims} claims have come in for the journey on {date}."
    - "The reason given was {why}, though this is [unconfirmed|disputed]."
    - "[Normal service|The usual timetable] has since [resumed]."
    - "Travellers are advised to keep their [tickets|receipts]."
- name: delivery round
  fields:
    route: ["route|route_id", "R<10-99>|<A>-<100-400>"]
    drv: ["driver|driverName", "<person>"]
    depot: ["depot|home_depot", "<city>"]
    ok: ["parcels delivered|delivered_parcels", "<40-220>"]
    ret: ["parcels refused|refused", "<2-14>|0"]
    km: ["distance_km|Distance (km)", "<18.0-240.0>"]
    end: ["finish time|finished_at", "<time>"]
    ev: ["electric van|electric_van|isElectricVan", "<bool>"]
    chg: ["volume change|volumeGrowth", "<change>%"]
  openings:
    - "Driver {drv} delivered {ok} parcels on route {route}."
    - "Route {route} runs for {km} km from the {depot} depot."
    - "Deliveries on route {route} finished at {end} despite [heavy traffic|road closures]."
    - "Parcel volume on route {route} {chg?grew by #|shrank by #}."
  sentences:
    - "A total of {ok} parcels were delivered, while {ret} were refused."
    - "{drv} drove {km} km and finished at {end}."
    - "The round is based at the {depot} depot and {ev?uses an electric van|does not use an electric van}."
    - "Volume {chg?rose #|declined #}, with {ok} parcels delivered."
    - "Customers refused {ret} parcels, which the driver, {drv}, [logged|reported]."
    - "By the finish at {end}, the van had covered {km} km and delivered {ok} parcels."
    - "The driver {ev?had an electric van|did not have an electric van}."
    - "Working out of the {depot} depot, {drv} drove the route [alone|as planned]."
    - "The round ended at {end}, and volume {chg?was up #|was down #}."
    - "[Signatures|Photographs] were collected [at the door|electronically]."
    - "The route may be [redrawn|extended] in the [spring|autumn]."
- name: safety inspection
  fields:
    site: ["site|Facility", "<brand> Works|<surname> Foundry|<city> Mill"]
    insp: ["inspector|inspected_by", "<person>"]
    date: ["inspection date|inspectedOn", "<date>"]
    major: ["major findings|major_findings", "<2-6>|0"]
    minor: ["minor findings|minor_findings", "<2-24>"]
    score: ["score|Safety Score", "<48-99>|<48-99>%"]
    risk: ["risk level|risk", "low|medium|high|elevated|negligible"]
    con: ["main concern|main_concern", "a blocked fire exit|poor lighting|loose cabling|an unguarded saw|dust|missing signage"]
    pass: ["passed|hasPassed", "<bool>"]
  openings:
    - "{site} was inspected by {insp} on {date}."
    - "An [unannounced|annual] inspection of {site} produced a score of {score}."
    - "The inspection of {site} raised {major} major findings and {minor} minor ones."
    - "{site} {pass?passed|did not pass} its inspection on {date}."
  sentences:
    - "Inspector {insp} recorded {major} major and {minor} minor findings."
    - "The site scored {score}, and its risk level is considered {risk}."
    - "The main concern was {con}."
    - "It {pass?passed|did not pass} the inspection, and its score was {score}."
    - "During the visit on {date}, {con} emerged as the main concern."
    - "Risk was [provisionally|formally] assessed as {risk} by the inspector, {insp}."
    - "Alongside {minor} minor findings, the report names {con} as its main concern."
    - "The inspection on {date} turned up {major} major findings, and [management was informed|staff were interviewed]."
    - "With risk rated {risk}, the site {pass?passed|did not pass}."
    - "A [follow-up visit|written response] is expected [shortly|in due course]."
    - "The report is [confidential|still in draft]."
- name: construction project
  fields:
    name: ["project|project_name", "<surname> Tower|<brand> Plaza|<surname> Wharf"]
    con: ["contractor|Main Contractor", "<company>"]
    city: ["location|city", "<city>"]
    bud: ["budget|total_budget", "<cur><12.0-90.0> million"]
    spent: ["spent|spentToDate", "<cur><1.0-11.0> million"]
    pct: ["complete|percent_complete", "<5-95>%"]
    due: ["due date|Completion Due", "<date>|<month> <year>"]
    phase: ["phase|current_phase", "groundworks|fit-out|demolition|framing|roofing|landscaping"]
    sched: ["on schedule|on_schedule", "<bool>"]
    crew: ["workers|workers_on_site", "<12-400>"]
  openings:
    - "{con} is the contractor building {name} in {city}."
    - "{name} is {pct} complete, with a due date of {due}."
    - "{name}, a [mixed-use|residential] project in {city}, has a budget of {bud}."
    - "Work on {name} has reached the {phase} phase."
  sentences:
    - "Of the {bud} budget, {spent} has been spent."
    - "The job is {pct} complete and {sched?is on schedule|is not on schedule}."
    - "Contractor {con} has {crew} workers on the site."
    - "Now in its {phase} phase, the project has a due date of {due}."
    - "Spending stands at {spent}, with {pct} of the work complete."
    - "The {city} site employs {crew} workers, who are [currently|mainly] engaged in the {phase} phase."
    - "Work {sched?is running on schedule|is not running on schedule}, and the due date is {due}."
    - "The [revised|approved] budget comes to {bud}."
    - "{con}, the contractor, has spent {spent} against a budget of {bud}."
    - "[Neighbours|Local traders] have been [consulted|kept informed]."
    - "Progress depends on [planning consent|steel deliveries]."
- name: software release
  fields:
    app: ["product|application|app_name", "<brand>|<brand> Studio"]
    ver: ["version|release_version", "<1-14>.<0-9>.<0-20>"]
    date: ["release date|releasedOn", "<date>"]
    fix: ["bugs fixed|bug_fixes", "<3-140>"]
    feat: ["new features|features_added", "<2-18>"]
    open: ["known issues|knownIssues", "<2-12>|0"]
    plat: ["platforms|supported_platforms", "<list:Linux,Windows,macOS,Android,iOS>"]
    brk: ["restart required|restart_required", "<bool>"]
    chg: ["load time change|load_time_delta", "<change>%|<change> ms"]
  openings:
    - "Version {ver} of {app} was released on {date}."
    - "The latest {app} release adds {feat} features and fixes {fix} bugs."
    - "{app} {ver} is [now available|in beta] for {plat}."
    - "An update to {app} shipped on {date} with {fix} bug fixes."
  sentences:
    - "It brings {feat} new features and {fix} bug fixes, leaving {open} known issues."
    - "The release runs on {plat}, and {brk?a restart is required|no restart is required}."
    - "Load time {chg?increased by #|decreased by #} in version {ver}."
    - "Developers fixed {fix} bugs, while {open} known issues remain."
    - "Released on {date}, the update supports {plat}."
    - "Installing it {brk?requires a restart|does not require a restart}."
    - "Users gain {feat} [optional|long-awaited] features, and load time {chg?is up #|is down #}."
    - "The [changelog|documentation] for version {ver} lists {open} known issues."
    - "The build was [quietly|officially] released on {date}."
    - "The [rollout] will proceed [gradually|in stages]."
    - "Customers should [back up] their data [beforehand|regularly]."
- name: call centre day
  fields:
    team: ["team|queue|Team Name", "Billing|Renewals|Technical Support|Bookings|Claims|Accounts"]
    day: ["day|weekday", "<weekday>"]
    ans: ["calls answered|answered_calls", "<200-4,000>"]
    ab: ["calls abandoned|abandoned", "<2-180>"]
    wait: ["average wait|avg_wait", "<12-240> seconds|<1.5-9.0> minutes"]
    ag: ["agents|agentsOnDuty", "<6-80>"]
    top: ["top issue|top_issue", "late refunds|a pricing error|password resets|double billing|an expired offer"]
    met: ["target met|target_met", "<bool>"]
    chg: ["satisfaction change|satisfaction_delta", "<change> points"]
  openings:
    - "The {team} team answered {ans} calls on {day}."
    - "Callers to the {team} team waited {wait} on average."
    - "With {ag} agents, the {team} team handled a [hectic|typical] {day}."
    - "The top issue for the {team} team on {day} was {top}."
  sentences:
    - "Its {ag} agents answered {ans} calls, while {ab} were abandoned."
    - "The average wait was {wait}, and the team {met?met its target|did not meet its target}."
    - "Satisfaction {chg?improved by #|slipped by #}, with {top} the top issue."
    - "Callers abandoned {ab} calls amid waits averaging {wait}."
    - "On {day}, the desk was staffed by {ag} agents, including [trainees|temporary staff]."
    - "The target {met?was met|was not met}, and satisfaction {chg?rose #|fell #}."
    - "Across {ans} answered calls, {top} ranked as the top issue."
    - "Waiting times averaged {wait} [overall|throughout the day]."
    - "Some {ab} calls were abandoned on {day}."
    - "Calls are [recorded|sampled] for [training|quality] purposes."
    - "A new [rota|script] is [being tested|under discussion]."
- name: product recall
  fields:
    prod: ["product|recalled_product", "<brand> kettle|<brand> stroller|<brand> heater|<brand> charger|<brand> blender"]
    mfr: ["manufacturer|made_by", "<company>"]
    haz: ["hazard|Hazard Type", "overheating|a fire risk|sharp edges|a loose screw|electric shock|a choking risk"]
    n: ["units recalled|unitsAffected", "<1,200-400,000>"]
    inj: ["injuries|injuries_reported", "<2-30>|0"]
    comp: ["complaints|complaint_count", "<4-600>"]
    rem: ["remedy|Remedy Offered", "a full refund|a free repair|store credit|a replacement|an exchange"]
    date: ["recall date|announced", "<date>"]
    vol: ["voluntary|is_voluntary", "<bool>"]
  openings:
    - "Manufacturer {mfr} is recalling {n} units of the {prod}."
    - "The {prod} was recalled on {date} over concerns about {haz}."
    - "A [nationwide|partial] recall of the {prod} covers {n} units."
    - "The {prod}, made by {mfr}, has been recalled after {comp} complaints."
  sentences:
    - "There have been {comp} complaints and {inj} injuries."
    - "The hazard involves {haz}, and owners are being offered {rem}."
    - "The recall {vol?is voluntary|is not voluntary}, and it affects {n} units."
    - "{mfr}, the manufacturer, announced the recall on {date}."
    - "As a remedy, customers can request {rem} [online|in store]."
    - "The notice cites {haz} as the hazard and records {inj} injuries."
    - "Announced on {date}, the action {vol?was voluntary|was not voluntary}."
    - "The {n} units in the recall have drawn {comp} complaints, and [an investigation is ongoing|sales are suspended]."
    - "Its maker, {mfr}, is offering {rem}."
    - "Owners should stop using it [immediately|at once]."
    - "[Retailers|Distributors] have been [alerted|contacted]."
- name: power plant
  fields:
    name: ["plant|station_name", "<city> Power Station|<surname> Point|<brand> Energy Park"]
    fuel: ["energy source|source", "natural gas|biomass|coal|wind|geothermal heat|landfill gas"]
    cap: ["capacity_mw|Capacity (MW)", "<40-2,400>"]
    gen: ["annual output|annualGeneration", "<90-9,000> GWh"]
    yr: ["commissioned|year_commissioned", "<year>"]
    own: ["owner|Owned By", "<company>"]
    av: ["availability|availability_rate", "<71.0-99.5>%"]
    bat: ["battery storage|hasBatteryStorage", "<bool>"]
    chg: ["emissions change|emissions_delta", "<change>%"]
  openings:
    - "{name} generates power from {fuel} and has a capacity of {cap} MW."
    - "Commissioned in {yr}, {name} is owned by {own}."
    - "{name}, a [coastal|regional] plant, produces {gen} a year."
    - "{own} owns {name}, which runs on {fuel}."
  sentences:
    - "The plant has {cap} MW of capacity and an annual output of {gen}."
    - "Availability reached {av}, while emissions {chg?rose #|fell #}."
    - "It draws its energy from {fuel} and {bat?has battery storage|has no battery storage}."
    - "The station, which belongs to {own}, was commissioned in {yr}."
    - "It supplies {gen} annually to the [grid|network], with availability of {av}."
    - "Emissions {chg?have grown by #|have dropped by #}, according to [preliminary|internal] data."
    - "The site {bat?includes battery storage|does not include battery storage}, and its capacity stands at {cap} MW."
    - "Commissioned in {yr}, it relies on {fuel}."
    - "Its owner, {own}, puts availability at {av}."
    - "The [turbines|transformers] are inspected [regularly|by specialists]."
    - "An [expansion|upgrade] has been [proposed|postponed]."
- name: farm harvest
  fields:
    farm: ["farm|farm_name", "<surname> Farm|<surname> Acres"]
    crop: ["crop|Main Crop", "barley|winter wheat|potatoes|maize|sugar beet|soybeans"]
    area: ["area|planted_area", "<12-900> hectares|<30-2,000> acres"]
    t: ["harvest_tonnes|Harvest (tonnes)", "<60-8,000>"]
    soil: ["soil|soilType", "sandy|loamy|chalky|peaty|silty"]
    mon: ["harvest month|harvested_in", "<month>"]
    org: ["organic|is_organic", "<bool>"]
    irr: ["irrigated|isIrrigated", "<bool>"]
    chg: ["yield change|yield_growth", "<change>%"]
  openings:
    - "{farm} grows {crop} on {area}."
    - "{farm} harvested {t} tonnes of {crop} in {mon}."
    - "Yields at {farm} {chg?rose #|fell #} after a [dry|wet|mild] season."
    - "{farm} has {area} of {soil} soil under cultivation."
  sentences:
    - "The harvest came to {t} tonnes from an area of {area}."
    - "The farm {org?is organic|is not organic}, and its fields {irr?are irrigated|are not irrigated}."
    - "It grows {crop} in {soil} soil."
    - "Harvesting took place in {mon}, and the yield {chg?improved by #|declined by #}."
    - "The land, which covers {area}, {irr?is irrigated|is not irrigated}."
    - "Workers brought in {t} tonnes [by hand|ahead of the rain] in {mon}."
    - "Its crop of {crop} {org?is organic|is not organic}."
    - "The soil is [mostly|predominantly] {soil}."
    - "At {t} tonnes, the harvest reflects a yield that {chg?was up #|was down #}."
    - "The produce is sold through a [cooperative|wholesaler]."
    - "[Hedgerows|Ditches] are maintained in [winter|autumn]."
- name: fleet vehicle
  fields:
    reg: ["vehicle|registration|fleet_no", "<A><A><10-99> <A><A><A>|V-<100-999>"]
    type: ["type|vehicle_type", "panel van|minibus|tipper|pickup|estate car|articulated lorry"]
    odo: ["odometer|odometerReading", "<8,000-240,000> km|<5,000-150,000> miles"]
    drv: ["driver|Assigned Driver", "<person>"]
    svc: ["last service|last_serviced", "<date>"]
    fuel: ["monthly fuel cost|fuel_cost_monthly", "<cur><120-1,400>"]
    ins: ["monthly insurance|insurance_per_month", "<cur><40-300>"]
    cond: ["condition|Overall Condition", "good|fair|poor|excellent|acceptable"]
    ls: ["leased|is_leased", "<bool>"]
  openings:
    - "Vehicle {reg} is a {type} driven by {drv}."
    - "Vehicle {reg} has {odo} on the odometer and is in {cond} condition."
    - "Vehicle {reg}, a [spare|refurbished] {type}, was last serviced on {svc}."
    - "Fuel for vehicle {reg} costs {fuel} a month."
  sentences:
    - "Each month it costs {fuel} in fuel and {ins} in insurance."
    - "The {type} {ls?is leased|is not leased}, and its condition is {cond}."
    - "Its last service was on {svc}, and the odometer now reads {odo}."
    - "{drv} drives it [daily|on weekdays]."
    - "The vehicle is in {cond} condition, with {odo} on the odometer."
    - "Insurance runs to {ins} a month, and the vehicle {ls?is leased|is not leased}."
    - "Its driver, {drv}, runs up a monthly fuel bill of [roughly|around] {fuel}."
    - "The {type} was last serviced on {svc}, when [the tyres were rotated|no faults were found]."
    - "Insuring the {type} costs {ins} per month."
    - "The keys are kept at [reception|the gatehouse]."
    - "[Private use|Towing] is [prohibited|discouraged]."
- name: warehouse stock count
  fields:
    wh: ["warehouse|warehouse_code", "WH-<10-99>|DC<1-40>"]
    mgr: ["manager|siteManager", "<person>"]
    cnt: ["items counted|counted", "<2,000-90,000>"]
    mis: ["items missing|missing", "<2-300>|0"]
    dam: ["items damaged|damaged", "<2-120>"]
    acc: ["accuracy|Count Accuracy", "<91.0-99.9>%"]
    st: ["status|count_status", "complete|in progress|on hold|approved|awaiting sign-off"]
    cold: ["cold storage|has_cold_storage", "<bool>"]
    chg: ["stock change|stockDelta", "<change>%"]
  openings:
    - "Staff at warehouse {wh} counted {cnt} items."
    - "The stock count at warehouse {wh}, managed by {mgr}, is {st}."
    - "A [surprise|scheduled] count at warehouse {wh} found {mis} items missing and {dam} damaged."
    - "Warehouse {wh} achieved {acc} accuracy in its stock count."
  sentences:
    - "With {cnt} items counted, {dam} were found damaged and {mis} were missing."
    - "The count is {st}, with accuracy at {acc}."
    - "{mgr} manages the building, which {cold?has cold storage|has no cold storage}."
    - "Stock {chg?grew by #|fell by #}, and {mis} items were listed as missing."
    - "The manager, {mgr}, has [set aside|written off] {dam} damaged items."
    - "Accuracy came to {acc} across the {cnt} items counted."
    - "The site {cold?offers cold storage|does not offer cold storage}, and its stock {chg?is up #|is down #}."
    - "As of [Tuesday|this morning], the count is {st}."
    - "A search for the {mis} missing items is [planned|under way]."
    - "[Scanners|Paper tallies] were used [throughout|in every aisle]."
    - "The [auditors|insurers] will receive a copy."
- name: water treatment works
  fields:
    name: ["works|facility_name", "<city> Waterworks|<surname> Treatment Works"]
    src: ["water source|source", "a reservoir|groundwater|an upland lake|the river|a chalk aquifer"]
    flow: ["daily flow|dailyThroughput", "<5-400> megalitres"]
    homes: ["households served|households", "<3,000-400,000>"]
    ph: ["pH|ph_level", "<6.5-8.4>"]
    cl: ["chlorine|Chlorine Level", "<0.2-1.5> mg/L"]
    steps: ["processes|treatment_steps", "<list:filtration,aeration,softening,settling,ozonation>"]
    ok: ["compliant|isCompliant", "<bool>"]
    chg: ["demand change|demand_growth", "<change>%"]
  openings:
    - "{name} supplies {homes} households with water drawn from {src}."
    - "{name} treats {flow} of water a day."
    - "Water at {name} is treated by {steps} [around the clock|before distribution]."
    - "Demand at {name}, which serves {homes} households, {chg?has risen #|has fallen #}."
  sentences:
    - "The water has a pH of {ph} and a chlorine level of {cl}."
    - "Each day, {flow} are drawn from {src}."
    - "The works {ok?is compliant|is not compliant}, and it serves {homes} households."
    - "Treatment involves {steps}."
    - "Demand {chg?went up #|went down #}, with daily flow at {flow}."
    - "[Routine|Independent] tests put chlorine at {cl}."
    - "Sourced from {src}, the water undergoes {steps} and has a pH of {ph}."
    - "Chlorine measured {cl}, and the facility {ok?was found compliant|was not found compliant}."
    - "Its {homes} households receive water with a pH of [about|typically] {ph}."
    - "The [pumps|filters] were [overhauled|replaced] recently."
    - "Samples go to an [accredited|external] laboratory."
- name: port call
  fields:
    ship: ["vessel|vessel_name", "MV <brand>|<brand> Star|<surname> Spirit"]
    flag: ["flag|flagState", "<country>"]
    berth: ["berth|Berth No", "<1-24>|<A><1-9>"]
    arr: ["arrival time|arrived_at", "<time>"]
    ld: ["containers loaded|loaded", "<40-2,400>"]
    unl: ["containers unloaded|unloaded", "<40-2,400>"]
    stay: ["time in port|port_stay", "<6-70> hours|<2-5> days"]
    nxt: ["next port|nextPort", "<city>"]
    tug: ["tug required|tug_required", "<bool>"]
  openings:
    - "{ship} arrived at berth {berth} at {arr}."
    - "{ship}, sailing under the flag of {flag}, spent {stay} in port."
    - "Crews unloaded {unl} containers from {ship} and loaded {ld} [overnight|without incident]."
    - "{ship} called at berth {berth} before leaving for {nxt}."
  sentences:
    - "The ship took on {ld} containers and unloaded {unl}."
    - "After {stay} in port, it sails next for {nxt}."
    - "It arrived at {arr} and {tug?required a tug|did not require a tug}."
    - "The vessel flies the flag of {flag} and was assigned berth {berth}."
    - "At berth {berth}, {unl} containers were unloaded by [crane|contractors]."
    - "{tug?A tug was required|No tug was required}, and the stay in port lasted {stay}."
    - "Its next port is {nxt}, with {ld} containers loaded for the voyage."
    - "Flagged in {flag}, it arrived at {arr} in [thick fog|calm water]."
    - "The call lasted {stay}, during which {unl} containers were unloaded and {ld} loaded."
    - "[Customs|The harbour master] raised no [objections|queries]."
    - "The crew [remained aboard|went ashore]."
