- name: recruitment agency
  fields:
    agency: ["agency|agency_name|Firm", "<surname> Recruitment|<brand> Talent|<surname> & <surname>"]
    field: ["specialism|sector_focus|Recruits For", "engineering|healthcare|the legal profession|hospitality|finance|the public sector"]
    city: ["office|head_office|Based In", "<city>"]
    staff: ["consultants|consultant_count|numConsultants", "<2-60>"]
    placed: ["placements|placements_made|Total Placements", "<30-990>"]
    growth: ["placement growth|placement_change|placementGrowth", "<change>%"]
    fill: ["average time to fill|avg_time_to_fill|Avg Time To Fill", "<9-60> days|<2-8> weeks"]
    fee: ["fee|placement_fee|Fee Rate", "<10-28>%"]
    temps: ["temporary staff|temporary_staff|hasTemporaryStaff", "<bool>"]
    checks: ["checks|candidate_checks|Vetting Covers", "<list:references,qualifications,identity,right to work,criminal records>"]
  openings:
    - "{agency} recruits for {field} from its office in {city}."
    - "Based in {city}, {agency} has a team of {staff} consultants."
    - "{agency} is a [boutique|trusted|people-focused] agency specialising in {field}."
    - "{agency}, a {city} recruiter for {field}, employs {staff} consultants."
  sentences:
    - "Its {staff} consultants have made {placed} placements."
    - "Placements {growth?rose by #|fell by #} to {placed}."
    - "Placements are {growth?up #|down #}, and a vacancy takes {fill} to fill on average."
    - "The agency fills a role in {fill} on average and charges a fee of {fee}."
    - "It charges {fee} and {temps?supplies temporary staff|does not supply temporary staff}."
    - "The firm {temps?offers temporary staff|offers no temporary staff}, and its checks cover {checks}."
    - "Consultants check {checks} [rigorously|in advance|as standard]."
    - "Clients pay a {fee} fee, with [no hidden costs|no retainer|a rebate period]."
    - "The {city} office has made {placed} placements and is committed to [diversity|equal opportunities|fair hiring]."
    - "The average time to fill a post in {field} is {fill}."
    - "Candidates can be sure that [their data stays private|registration is free|every application is read]."
    - "Get in touch about [executive search|graduate jobs|career advice] for a [confidential|friendly|no-obligation] chat."
- name: boiler repair visit
  fields:
    job: ["job|job_no|Work Order", "WO-<10000-99999>|<A><1000-9999>"]
    address: ["address|site_address|Location", "<2-180> <street>"]
    date: ["visit date|date|attendedOn", "<date>"]
    engineer: ["engineer|technician|Attended By", "<person>"]
    fault: ["fault|problem_found|Diagnosis", "a seized pump|low pressure|a blocked condensate pipe|limescale|an ignition failure|a leaking valve"]
    time: ["time on site|time_on_site|Duration", "<25-95> minutes|<2-5> hours"]
    parts: ["parts cost|parts_cost|Parts", "<cur>0|<cur><12-340>"]
    labour: ["labour cost|labour_charge|Labour", "<cur><55-320>"]
    warranty: ["under warranty|under_warranty|isUnderWarranty", "<bool>"]
    follow: ["further visit|further_visit|Further Visit", "<bool>"]
    status: ["status|job_status|Outcome", "complete|awaiting parts|closed|in progress|on hold|signed off"]
  openings:
    - "Job {job} was a boiler repair at {address} on {date}."
    - "On {date}, {engineer} attended {address} for job {job}."
    - "Job {job} was logged as an [emergency|out-of-hours|urgent] call to {address}."
    - "{engineer}, a [registered|qualified|senior] engineer, handled job {job} on {date}."
  sentences:
    - "{engineer} traced the problem to {fault}."
    - "The engineer found {fault} and spent {time} on site."
    - "The visit lasted {time}, with parts costing {parts} and labour {labour}."
    - "Labour came to {labour}, and the boiler {warranty?is under warranty|is not under warranty}."
    - "The appliance {warranty?is under warranty|is not under warranty}, and a further visit {follow?is needed|is not needed}."
    - "The job is {status} and {follow?requires a further visit|requires no further visit}."
    - "Charges of {parts} for parts and {labour} for labour are [itemised|payable on receipt|shown before tax]."
    - "After diagnosing {fault}, the engineer carried out a [safety check|flue test|visual inspection]."
    - "The work order is now {status}, and [the landlord has been told|photographs are on file|the customer has a copy]."
    - "{engineer} was on site for {time} on {date}."
    - "If you smell gas, [open the windows|leave the building|call the emergency line] [immediately|at once|without delay]."
    - "We recommend [an annual service|a carbon monoxide alarm|a system flush] before winter."
- name: broadband plan
  fields:
    plan: ["plan|plan_name|Package", "<brand> Fibre|<brand> Home Max|Connect <100-900>"]
    provider: ["provider|isp|Supplier", "<brand> Telecom|<surname> Networks"]
    tech: ["technology|connection_type|Delivered Over", "full fibre|cable|a copper line|fixed wireless|satellite"]
    down: ["download speed|download_speed|Download", "<30-950> Mbps"]
    up: ["upload speed|upload_speed|Upload", "<5-115> Mbps"]
    monthly: ["monthly price|monthly_cost|pricePerMonth", "<cur><18.99-69.99>"]
    setup: ["setup fee|setup_fee|Set-up Charge", "<cur>0|<cur><10-60>"]
    term: ["minimum term|min_term|Contract Length", "12 months|18 months|24 months|30 days"]
    router: ["router included|router_included|isRouterIncluded", "<bool>"]
    change: ["subscriber growth|subscriber_change", "<change>%"]
  openings:
    - "{plan} is a broadband package from {provider}, delivered over {tech}."
    - "{provider} offers download speeds of {down} on its {plan} plan."
    - "{plan} from {provider} is aimed at [streaming|gaming|remote work]."
    - "Running over {tech}, {plan} downloads at {down} and uploads at {up}."
  sentences:
    - "It provides {down} for downloads and {up} for uploads."
    - "Uploads run at {up}, and the plan costs {monthly} a month."
    - "Customers pay {monthly} a month, plus a setup fee of {setup}."
    - "Setup costs {setup}, and the contract runs for {term}."
    - "The contract lasts {term}, and a router {router?is included|is not included}."
    - "A router {router?is included|is not included}, while subscriber numbers have {change?grown by #|dropped by #}."
    - "The service uses {tech} to reach a download speed of {down}, though [speeds vary by address|coverage is limited|peak times may be slower]."
    - "For {monthly} a month over {term}, it offers [unlimited data|parental controls|local support]."
    - "Subscribers have {change?increased by #|decreased by #} [since launch|this year|across the region]."
    - "There is a setup charge of {setup}."
    - "Use our [postcode checker|comparison tool|coverage map] to find [broadband deals|the right package|local offers]."
    - "Switching is [hassle-free|straightforward|handled for you]."
- name: electricity bill
  fields:
    account: ["account|account_number|Customer Ref", "EL-<100000-999999>|<10000000-99999999>"]
    customer: ["customer|account_name|Billed To", "<person>|<company>"]
    period: ["billing period|bill_month|Period", "<month>|<month> <year>"]
    tariff: ["tariff|tariff_name|Plan", "Standard Variable|Night Saver|Green Fix|Flexi Home|Tracker Plus"]
    usage: ["usage|consumption|Energy Used", "<90-990> kWh|<1,000-6,000> kWh"]
    change: ["usage change|usage_delta|consumptionChange", "<change>%"]
    rate: ["unit rate|unit_rate|Unit Price", "<cur><0.12-0.42>"]
    standing: ["standing charge|standing_charge|standingCharge", "<cur><8.00-24.00>"]
    total: ["amount due|total_due|Bill Total", "<cur><45.00-980.00>"]
    due: ["due date|pay_by|Due", "<date>"]
    smart: ["smart meter|smart_meter|hasSmartMeter", "<bool>"]
  openings:
    - "This is the {period} electricity bill for {customer}, account {account}."
    - "Account {account}, held by {customer}, is on the {tariff} tariff."
    - "The bill for account {account} for {period} is [ready to view|enclosed|now available]."
    - "In {period}, account {account} used {usage} of [renewable|metered|mains] electricity."
  sentences:
    - "The property used {usage} on the {tariff} tariff."
    - "Consumption {change?rose by #|fell by #} to {usage}."
    - "Usage was {change?up #|down #}, and it was billed at a unit rate of {rate}."
    - "A unit rate of {rate} and a standing charge of {standing} apply."
    - "The bill comes to {total}, including a standing charge of {standing}, and is due on {due}."
    - "Payment is due by {due}, and the property {smart?has a smart meter|has no smart meter}."
    - "Please pay {total} by {due} to avoid [late fees|a reminder|further action]."
    - "A smart meter {smart?is installed|is not installed}, and [readings can be sent online|energy advice is free|help is available]."
    - "The {tariff} tariff has a unit rate of {rate}, [inclusive of tax|reviewed regularly|within the price cap]."
    - "The total for {usage} is {total}."
    - "[Vulnerable|Elderly|Disabled] customers can join the [priority register|support scheme|assistance list]."
    - "Did you know that [switching off standby saves money|you could pay less|insulation cuts bills]?"
- name: office cleaning contract
  fields:
    ref: ["contract|contract_no|Agreement", "CL-<1000-9999>|<A><A>-<100-999>"]
    client: ["client|client_name|Customer", "<company>"]
    firm: ["contractor|supplier|Cleaned By", "<surname> Cleaning|<brand> Facilities"]
    area: ["floor area|area_cleaned|Area", "<200-990> sq m|<2,000-40,000> sq ft"]
    freq: ["frequency|visit_frequency|Schedule", "daily|weekly|every weekday|fortnightly|nightly|on alternate days"]
    crew: ["cleaners|crew_size|numCleaners", "<2-14>"]
    tasks: ["tasks|scope|Duties", "<list:vacuuming,window cleaning,waste removal,floor polishing,washroom care>"]
    value: ["annual value|annual_value|Value Per Year", "<cur><6,000-180,000>"]
    supplies: ["consumables included|consumables_included|Consumables Included", "<bool>"]
    notice: ["notice period|notice_period|Notice", "<30-90> days|<2-6> months"]
    complaints: ["complaints|complaint_count|Complaints Logged", "0|<2-9>"]
  openings:
    - "Under contract {ref}, {firm} cleans the offices of {client}."
    - "Contract {ref} covers {area} of floor space for {client}."
    - "{client} awarded contract {ref} to {firm} after a [competitive tender|trial period|site survey]."
    - "{firm} cleans {area} {freq} under contract {ref}."
  sentences:
    - "The {area} site is cleaned {freq} by a crew of {crew}."
    - "A team of {crew} cleaners takes care of {tasks}."
    - "The work covers {tasks} and is worth {value} a year."
    - "The contract has an annual value of {value}, and consumables {supplies?are included|are not included}."
    - "Consumables {supplies?are included|are not included}, and the notice period is {notice}."
    - "It can be ended on notice of {notice}, and {complaints} complaints have been logged."
    - "Cleaners attend {freq}, using [eco-friendly|fragrance-free|approved] products."
    - "All {crew} cleaners are [vetted|uniformed|paid a living wage]."
    - "The [facilities manager|helpdesk|contract owner] has recorded {complaints} complaints."
    - "{firm} receives {value} a year."
    - "[Hygiene|Discretion|Reliability] is treated as a priority on every visit."
    - "Keys are held [securely|off site|in a safe] and alarms are [reset|checked|tested] on leaving."
- name: restaurant table booking
  fields:
    ref: ["booking|booking_ref|Reservation No", "<A><A><1000-9999>|R-<10000-99999>"]
    guest: ["guest|guest_name|Booked By", "<person>"]
    venue: ["restaurant|venue|Restaurant Name", "<surname>'s Kitchen|<brand> Grill|Bistro <brand>"]
    date: ["date|booking_date|Dining Date", "<date>"]
    time: ["time|arrival_time|Sitting", "<time>"]
    party: ["party size|guests|numDiners", "<2-18>"]
    area: ["seating area|table_location|Seated In", "the conservatory|a private room|the main dining room|a window booth|the courtyard"]
    occasion: ["occasion|event|Reason", "a birthday|an anniversary|a client meeting|a retirement|a family reunion|graduation"]
    diet: ["dietary needs|dietary_requirements|Diet", "<list:vegan,gluten-free,halal,nut-free,dairy-free>"]
    deposit: ["deposit|deposit_amount|Deposit", "<cur><10-200>"]
    confirmed: ["confirmed|is_confirmed|Confirmed", "<bool>"]
  openings:
    - "Booking {ref} reserves a table at {venue} for {guest}."
    - "{guest} has booked {venue} for {date} under reference {ref}."
    - "We are [delighted|pleased|preparing] to host {guest} under booking {ref}."
    - "Reservation {ref} at {venue} is for {time} on {date}."
  sentences:
    - "The party of {party} is expected at {time} on {date}."
    - "A table for {party} has been set aside in {area}."
    - "The guests will be seated in {area} for {occasion}."
    - "The occasion is {occasion}, and the kitchen has been asked for {diet} dishes."
    - "They need {diet} options, and a deposit of {deposit} applies."
    - "The booking carries a {deposit} deposit and {confirmed?is confirmed|is not yet confirmed}."
    - "Please arrive [promptly|punctually|at reception] at {time}."
    - "The {deposit} deposit is [non-refundable|deducted from the bill|held by card]."
    - "Our [seasonal|tasting|set] menu can be adapted for {diet} diets."
    - "The table for {party} on {date} {confirmed?has been confirmed|has not been confirmed}."
    - "Guests should be aware that [a service charge applies|the dress code is smart casual|parking is limited]."
    - "Join us on [Sundays|Fridays|Wednesdays] for [live music|wine tasting|brunch]."
- name: mobile phone contract
  fields:
    plan: ["tariff|plan_name|Plan", "<brand> Flex|Talk <10-90>|<brand> Everyday"]
    network: ["network|carrier|Operator", "<brand> Mobile|<brand> Wireless"]
    data: ["data|data_allowance|Data", "<2-250> GB"]
    minutes: ["minutes|call_minutes|Minutes", "<100-3000>|unlimited"]
    texts: ["texts|text_messages|SMS Texts", "<100-5000>|unlimited"]
    handset: ["handset|device|Phone", "<brand> <A><5-20>|<brand> Mini|<brand> Note <2-12>"]
    upfront: ["upfront cost|upfront_cost|Upfront", "<cur>0|<cur><19-199>"]
    monthly: ["monthly charge|monthly_fee|perMonth", "<cur><8-75>"]
    roaming: ["free roaming|free_roaming|hasFreeRoaming", "<bool>"]
    length: ["contract length|contract_term|Term", "<12-36> months"]
    churn: ["churn change|churn_delta|Churn Change", "<change> points|<change>%"]
  openings:
    - "{network} includes {data} of data in its {plan} plan."
    - "The {plan} tariff offers {data} of data, {minutes} minutes and {texts} texts."
    - "{plan} is a [great-value|family-friendly|no-frills] plan on {network}."
    - "On {network}, the {plan} plan comes with {data} of [high-speed|shareable|rollover] data."
  sentences:
    - "Subscribers get {minutes} minutes and {texts} texts."
    - "It bundles {texts} texts with the {handset} handset."
    - "The {handset} costs {upfront} upfront and {monthly} a month."
    - "The plan costs {monthly} a month and {roaming?includes free roaming|does not include free roaming}."
    - "Free roaming {roaming?is offered|is not offered}, and the contract runs for {length}."
    - "Customers sign up for {length}, and churn has {churn?risen by #|fallen by #}."
    - "The {data} data allowance is subject to a [fair use policy|spending cap|speed limit]."
    - "The {handset} is supplied [unlocked|refurbished|boxed] for {upfront} upfront."
    - "Churn {churn?increased #|declined #}, according to the [retention team|latest dashboard|commercial director]."
    - "Over {length}, the monthly charge is {monthly}."
    - "[You can keep your number|A credit check is required|Prices may rise each spring]."
    - "Check [signal strength|indoor coverage|network availability] in your area before ordering."
- name: translation order
  fields:
    ref: ["order|job_id|Order No", "TR-<1000-9999>|<A><100-999>"]
    doc: ["document|document_type|Material", "a user manual|court papers|an annual report|marketing copy|a birth certificate|patient leaflets"]
    source: ["source language|from_language|Source", "German|Japanese|Polish|Arabic|Portuguese|Korean"]
    target: ["target language|to_language|Target", "English|French|Spanish|Italian|Dutch|Swedish"]
    words: ["word count|words|numWords", "<250-990>|<1,000-48,000>"]
    rate: ["rate per word|per_word_rate|Price Per Word", "<cur><0.07-0.28>"]
    translator: ["translator|assigned_translator|Translated By", "<person>"]
    reviewer: ["reviewer|proofreader|Checked By", "<person>"]
    certified: ["certified|is_certified|Certified", "<bool>"]
    deadline: ["deadline|due_date|Deliver By", "<date>|<weekday>"]
  openings:
    - "Order {ref} is for the translation of {doc} from {source} into {target}."
    - "Job {ref} concerns {doc} written in {source}."
    - "Order {ref}, covering {doc}, is being handled [in confidence|as a priority|in-house]."
    - "Order {ref} calls for {words} words to be put into {target}."
  sentences:
    - "The text runs to {words} words and is going from {source} into {target}."
    - "Its {words} words are charged at {rate} per word."
    - "{translator} is translating it at a rate of {rate} per word."
    - "{translator} will translate the text, and {reviewer} will check it."
    - "It will be checked by {reviewer}, and the translation {certified?will be certified|will not be certified}."
    - "The translation {certified?is certified|is not certified}, and it is due by {deadline}."
    - "The translator, {translator}, is a [native speaker|subject specialist|sworn professional] working into {target}."
    - "Delivery is expected by {deadline}, with [formatting preserved|a glossary attached|changes tracked]."
    - "{reviewer} will review the text for [accuracy|tone|consistency] by {deadline}."
    - "The {source} original contains {words} words."
    - "We confirm that [no machine translation is used|files are encrypted|revisions are free]."
    - "The agency also offers [localisation|interpreting|subtitling] and [transcription|copywriting|typesetting]."
- name: house removal quote
  fields:
    ref: ["quote|quote_ref|Estimate No", "Q-<10000-99999>|RM<1000-9999>"]
    client: ["customer|client|Prepared For", "<person>"]
    origin: ["moving from|from_city|Collection", "<city>"]
    dest: ["moving to|to_city|Delivery", "<city>"]
    date: ["move date|moving_day|Date", "<date>"]
    volume: ["volume|load_volume|Est Volume", "<8-70> cubic metres|<300-1900> cu ft"]
    movers: ["movers|crew|numMovers", "<2-7>"]
    packing: ["packing service|packing_service|hasPackingService", "<bool>"]
    special: ["special item|special_handling|Needs Special Care", "a piano|antique mirrors|an aquarium|the wine collection|gym equipment|a safe"]
    cover: ["insurance cover|insured_value|Cover", "<cur><10,000-90,000>"]
    price: ["price|quoted_price|Total", "<cur><380-990>|<cur><1,000-5,200>"]
  openings:
    - "Quote {ref} covers a move for {client} from {origin} to {dest}."
    - "Estimate {ref} is for a move to {dest} on {date}."
    - "We have prepared quote {ref} for {client} following a [video survey|home visit|phone call]."
    - "Quote {ref} sets out a [stress-free|door-to-door|fully managed] move from {origin} to {dest}."
  sentences:
    - "On {date}, a load of {volume} will travel to {dest}."
    - "A crew of {movers} will handle the {volume} load."
    - "The job calls for {movers} movers and {packing?includes a packing service|does not include a packing service}."
    - "A packing service {packing?is provided|is not provided}, and special care will be taken with {special}."
    - "The load includes {special} and is insured for {cover}."
    - "With insurance cover of {cover}, the price comes to {price}."
    - "The price of {price} is [fixed|all-inclusive|open to negotiation]."
    - "Our {movers} movers will wrap {special} [carefully|in blankets|on arrival]."
    - "Collection in {origin} is set for {date}, provided that [parking is arranged|access is clear|keys are released]."
    - "Moving {volume} will cost {price}."
    - "We cannot carry [flammable liquids|live animals|gas cylinders]."
    - "[Short-term storage|Box hire|Furniture assembly] can be added [on request|at any stage|for a small charge]."
- name: phone screen repair
  fields:
    ticket: ["ticket|repair_id|Repair No", "RP-<1000-9999>|<A><A><100-999>"]
    device: ["device|model|Handset", "<brand> <A><5-15>|<brand> Pro Max|<brand> Lite"]
    damage: ["damage|reported_fault|Issue", "a cracked screen|water damage|dead pixels|an unresponsive display|deep scratches"]
    received: ["received|booked_in|Date In", "<date>|<weekday>"]
    tech: ["technician|repaired_by|Tech", "<person>"]
    grade: ["part grade|part_quality|Parts Used", "original|refurbished|aftermarket|premium|compatible"]
    turnaround: ["turnaround|turnaround_time|Repair Time", "<30-120> minutes|<2-7> days"]
    cost: ["cost|repair_cost|Charge", "<cur><39-349>"]
    backup: ["backed up|backed_up|isBackedUp", "<bool>"]
    guarantee: ["guarantee|repair_guarantee|Guaranteed For", "<3-24> months|90 days"]
    status: ["status|repair_status|Stage", "ready for collection|on the bench|awaiting approval|finished|in testing"]
  openings:
    - "Repair {ticket} concerns a {device} with {damage}."
    - "A {device} was booked in on {received} under ticket {ticket}."
    - "Ticket {ticket} records {damage} on a {device}, brought in [by courier|as a walk-in|by its owner]."
    - "Repair {ticket} was opened on {received} to deal with {damage}."
  sentences:
    - "It arrived on {received} and was assigned to {tech}."
    - "{tech} is responsible for the repair, which uses {grade} parts."
    - "The job takes {turnaround} with {grade} parts and costs {cost}."
    - "The charge is {cost}, and the phone {backup?has been backed up|has not been backed up}."
    - "The device {backup?is backed up|is not backed up}, and the work is guaranteed for {guarantee}."
    - "The phone is {status}, with a guarantee of {guarantee} on the repair."
    - "Turnaround is {turnaround}, including [free diagnostics|a full clean|quality checks]."
    - "The guarantee lasts {guarantee} but excludes [accidental damage|misuse|third-party work]."
    - "It is currently {status}, and we will [text you|email you|keep you posted] if anything changes."
    - "Putting right {damage} costs {cost}."
    - "Our promise is simple: [no fix, no fee|your privacy is respected|the quote is the price]."
    - "Please bring [photo ID|your receipt|this slip] when you collect."
- name: wedding photographer
  fields:
    studio: ["photographer|studio|Business Name", "<surname> Photography|<brand> Studio"]
    style: ["style|shooting_style|Approach", "documentary|editorial|traditional|candid|fine-art|informal"]
    base: ["based in|location|City", "<city>"]
    years: ["years of experience|experience_years|yearsExperience", "<2-28>"]
    coverage: ["coverage|coverage_time|Time On The Day", "<4-14> hours"]
    photos: ["edited photos|edited_images|Photos Delivered", "<150-900>"]
    delivery: ["delivery time|delivery_time|Ready In", "<2-12> weeks"]
    album: ["printed album|printed_album|hasPrintedAlbum", "<bool>"]
    price: ["package price|package_price|Fee", "<cur><650-990>|<cur><1,000-4,800>"]
    change: ["booking growth|bookings_change|bookingGrowth", "<change>%"]
  openings:
    - "{studio} offers {style} wedding photography from {base}."
    - "Based in {base}, {studio} has {years} years of experience."
    - "{studio} captures [your big day|every moment|real emotion] in a {style} style."
    - "{studio} is an [award-winning|independent|inclusive] {base} studio with a {style} approach."
  sentences:
    - "The studio brings {years} years of experience and provides {coverage} of coverage."
    - "Couples receive {coverage} of coverage and {photos} photos."
    - "A set of {photos} photos is delivered within {delivery}."
    - "Delivery takes {delivery}, and a printed album {album?is included|is not included}."
    - "The {price} package {album?comes with a printed album|comes without a printed album}."
    - "The package costs {price}, and bookings have {change?risen by #|dipped by #}."
    - "All {photos} images appear in a [private online gallery|password-protected folder|keepsake box]."
    - "Bookings are {change?up #|down #}, and [Saturdays|summer dates|weekdays] can still be reserved."
    - "For {price}, the photographer works [unobtrusively|calmly|tirelessly] for {coverage}."
    - "Its {style} work draws on {years} years of experience."
    - "[Destination weddings|Elopements|Engagement shoots] are also welcome."
    - "The contract states that [copyright stays with the studio|travel is charged separately|a deposit secures the date]."
- name: water supply account
  fields:
    ref: ["account|supply_ref|Account No", "W<1000000-9999999>|WS-<10000-99999>"]
    premises: ["premises|premises_type|Property", "a laundrette|a primary school|allotments|a car wash|the town hall|an apartment block"]
    supplier: ["supplier|water_company|Retailer", "<city> Water|<brand> Utilities"]
    previous: ["previous reading|previous_reading|Prev Read", "<1000-4999>"]
    current: ["current reading|current_reading|Curr Read", "<5000-9999>"]
    estimated: ["estimated|is_estimated|Estimated", "<bool>"]
    water: ["water charge|water_charge|Water Cost", "<cur><60-990>"]
    sewer: ["sewerage charge|sewerage_charge|Sewerage", "<cur><50-880>"]
    change: ["bill change|bill_delta|billChange", "<change>%"]
    leaks: ["leaks reported|leak_reports|Leaks", "0|<2-6>"]
    method: ["payment method|pays_by|Payment", "direct debit|card|bank transfer|cheque|standing order"]
  openings:
    - "Account {ref} covers the water supply to {premises}."
    - "{supplier} supplies {premises} under account {ref}."
    - "{supplier} has [reviewed|updated|reconciled] account {ref}."
    - "On account {ref}, the meter has moved from a previous reading of {previous} to a current reading of {current}."
  sentences:
    - "The current reading is {current}, against a previous reading of {previous}."
    - "The current reading of {current} {estimated?is estimated|is not estimated}."
    - "The bill {estimated?is estimated|is not estimated}, and it shows a water charge of {water}."
    - "Water is charged at {water} and sewerage at {sewer}."
    - "Sewerage costs {sewer}, while the overall bill has {change?gone up by #|gone down by #}."
    - "The bill {change?rose #|fell #}, and {leaks} leaks were reported."
    - "There have been {leaks} reported leaks, and the customer pays by {method}."
    - "Payment is made by {method}, [in instalments|quarterly|in arrears]."
    - "The {water} water charge helps fund [network upgrades|river restoration|new reservoirs]."
    - "{supplier} logged {leaks} leaks and urges customers to [save water|lag their pipes|check their meters]."
    - "Please note that [a hosepipe ban is in force|planned works begin on Monday|tap water is tested daily]."
    - "Free [water-saving devices|efficiency audits|leak checks] are available [on request|online|to all customers]."
- name: security guarding contract
  fields:
    site: ["site|site_name|Premises", "<city> Retail Park|<surname> Distribution Centre|<brand> Campus"]
    firm: ["provider|security_firm|Contractor", "<surname> Security|<brand> Guarding"]
    hours: ["cover|hours_of_cover|Guarded", "around the clock|overnight|at weekends|during opening hours|on weekdays"]
    guards: ["guards|guard_count|numGuards", "<2-24>"]
    patrols: ["patrols per shift|patrols_per_shift|Patrols/Shift", "<2-12>"]
    cameras: ["cameras|cctv_cameras|Cameras", "0|<4-160>"]
    dogs: ["dog unit|dog_unit|hasDogUnit", "<bool>"]
    response: ["response time|response_time|Response", "<2-20> minutes"]
    change: ["theft change|theft_delta|Change In Thefts", "<change>%"]
    rate: ["hourly rate|hourly_rate|ratePerHour", "<cur><14.50-34.00>"]
    expiry: ["expiry|contract_end|Expires", "<date>"]
  openings:
    - "{firm} guards {site} {hours}."
    - "{site} is protected {hours} by {guards} guards."
    - "{site} relies on {firm} for [manned guarding|access control|loss prevention]."
    - "At {site}, {firm} deploys {guards} [licensed|uniformed|trained] guards."
  sentences:
    - "A team of {guards} guards makes {patrols} patrols per shift."
    - "Each shift includes {patrols} patrols, and the site has {cameras} cameras."
    - "There are {cameras} cameras, and the contract {dogs?provides a dog unit|does not provide a dog unit}."
    - "The site {dogs?has a dog unit|has no dog unit}, and the response time is {response}."
    - "Guards respond within {response}, while thefts have {change?increased by #|decreased by #}."
    - "The service is billed at {rate} an hour until the contract expires on {expiry}."
    - "Thefts are {change?up #|down #}, and the findings have been shared with [the police|insurers|tenants]."
    - "Cover is provided {hours} at an hourly rate of {rate}, [excluding bank holidays|invoiced monthly|index-linked]."
    - "The agreement ends on {expiry}, when it will be [retendered|reviewed|renegotiated]."
    - "With {guards} guards, {cameras} cameras and {patrols} patrols per shift, the response time stands at {response}."
    - "All visitors must [sign in|wear a badge|report to reception]."
    - "Records are kept [securely|lawfully|briefly] in line with [data protection rules|company policy|the site licence]."
- name: advertising agency retainer
  fields:
    client: ["client|account_name|Advertiser", "<company>"]
    agency: ["agency|agency_name|Appointed Agency", "<surname> & Partners|<brand> Creative"]
    start: ["start|start_month|Retained Since", "<month> <year>"]
    services: ["services|scope|Remit", "<list:copywriting,media buying,design,social media,market research>"]
    fee: ["monthly retainer|monthly_fee|Retainer Per Month", "<cur><2,000-45,000>"]
    allowed: ["hours contracted|contracted_hours|hoursContracted", "<40-300>"]
    used: ["hours used|hours_used|hoursUsed", "<25-340>"]
    director: ["account director|account_director|Acct Director", "<person>"]
    exclusive: ["exclusive|is_exclusive|Exclusive", "<bool>"]
    change: ["brand awareness change|brand_awareness_growth", "<change> points|<change>%"]
    health: ["relationship|relationship_status|Account Health", "strong|at risk|steady|strained|excellent|improving"]
  openings:
    - "{client} has retained {agency} since {start}."
    - "{agency} provides {client} with {services}."
    - "{client} works with {agency}, a [full-service|data-driven|challenger] agency."
    - "Since {start}, {client} has paid a monthly retainer of {fee} for {services}."
  sentences:
    - "The retainer began in {start} and covers {services}."
    - "A monthly fee of {fee} buys {allowed} contracted hours."
    - "The team used {used} hours against the {allowed} contracted."
    - "Account director {director} reports {used} hours used."
    - "{director} is the account director, and the arrangement {exclusive?is exclusive|is not exclusive}."
    - "The deal {exclusive?is exclusive|is not exclusive}, and brand awareness has {change?improved by #|declined by #}."
    - "Brand awareness {change?rose #|fell #}, and the relationship is described as {health}."
    - "The agency delivers {services} with an emphasis on [storytelling|measurable results|speed]."
    - "At [Tuesday's|the latest|the quarterly] review, account director {director} called the relationship {health}."
    - "The {fee} monthly retainer excludes [production costs|travel|licence fees]."
    - "All work must be [legal and truthful|signed off|on brand] before release."
    - "The next workshop will focus on [content strategy|search rankings|customer loyalty]."
- name: pest control treatment
  fields:
    ref: ["treatment|visit_id|Report No", "PC-<1000-9999>|<A><10000-99999>"]
    site: ["site|customer|Premises", "<surname> Bakery|<city> Academy|Hotel <brand>"]
    pest: ["pest|pest_type|Target Pest", "mice|wasps|cockroaches|bed bugs|pigeons|moths"]
    where: ["area affected|found_in|Location", "the kitchen|a storeroom|the roof space|the basement|staff areas|an outbuilding"]
    level: ["severity|infestation_level|Activity Level", "light|moderate|heavy|severe|low"]
    method: ["method|treatment_method|Treated With", "heat|bait stations|a residual spray|netting|traps|fumigation"]
    visits: ["visits|visit_count|Visits Made", "<2-7>"]
    change: ["sightings change|sightings_delta|Change In Sightings", "<change>%"]
    pets: ["pet safe|pet_safe|isPetSafe", "<bool>"]
    cost: ["cost|total_cost|Charge", "<cur><85-950>"]
    next: ["next inspection|next_inspection|Reinspect On", "<date>"]
  openings:
    - "Report {ref} covers treatment for {pest} at {site}."
    - "Under reference {ref}, {site} was treated for {pest} in {where}."
    - "Treatment {ref} was carried out [discreetly|overnight|safely] at {site}."
    - "Report {ref} describes a {level} infestation of {pest}."
  sentences:
    - "The technician found {pest} in {where} and rated the problem {level}."
    - "The {level} infestation was tackled with {method}."
    - "Treatment relied on {method} over {visits} visits."
    - "After {visits} visits, sightings had {change?risen by #|dropped by #}."
    - "Sightings are {change?up #|down #}, and the treatment {pets?is pet safe|is not pet safe}."
    - "The work cost {cost}, and the next inspection is on {next}."
    - "The method {pets?is pet safe|is not pet safe}, and the bill came to {cost}."
    - "We used {method} in {where}, following a [risk assessment|site survey|label check]."
    - "The site will be inspected again on {next}, [free of charge|weather permitting|by appointment]."
    - "The {cost} charge includes [proofing advice|a written report|waste disposal]."
    - "Staff should keep [food|rubbish|linen] [sealed|covered|off the floor]."
    - "Experience shows that [prevention beats cure|early reporting helps|good housekeeping matters]."
- name: airport transfer booking
  fields:
    ref: ["booking|booking_id|Confirmation No", "AT<10000-99999>|<A><A><A>-<100-999>"]
    lead: ["passenger|lead_passenger|Name", "<person>"]
    pickup: ["pickup|pickup_address|Collect From", "<2-200> <street>|Hotel <brand>"]
    airport: ["airport|drop_off|Destination", "<city> Airport|<city> International"]
    time: ["pickup time|pickup_time|collectAt", "<time>"]
    vehicle: ["vehicle|vehicle_class|Car Type", "saloon|estate car|minibus|executive car|people carrier"]
    people: ["travellers|party_size|numTravellers", "<2-7>"]
    bags: ["bags|luggage_count|Bags", "0|<2-8>"]
    seat: ["child seat|child_seat|hasChildSeat", "<bool>"]
    fare: ["fare|total_fare|Price", "<cur><28-220>"]
    prepaid: ["prepaid|is_prepaid|Prepaid", "<bool>"]
  openings:
    - "Booking {ref} will take {lead} from {pickup} to {airport}."
    - "Transfer {ref} collects {lead} from {pickup}."
    - "Booking {ref} is a [private|chauffeur-driven|non-stop] transfer to {airport} for {lead}."
    - "Under booking {ref}, a car leaves {pickup} for {airport} at {time}."
  sentences:
    - "A {vehicle} will set off for {airport} at {time}."
    - "The {vehicle} will carry {people} travellers and {bags} bags."
    - "The party has {bags} bags and {seat?has asked for a child seat|has not asked for a child seat}."
    - "A child seat {seat?is provided|is not provided}, and the fare comes to {fare}."
    - "The {fare} fare {prepaid?has been prepaid|has not been prepaid}."
    - "Pickup is at {time} in a {vehicle}."
    - "The driver will be waiting at {pickup} at {time} with [a name board|bottled water|your paperwork]."
    - "The fare of {fare} for {people} travellers covers [tolls|waiting time|parking charges]."
    - "The journey {prepaid?is prepaid|is not prepaid}, and [tips are optional|a receipt will be emailed|cancellation is free]."
    - "There will be {people} people travelling to {airport}."
    - "Allow extra time on [Fridays|Monday mornings|public holidays] for [traffic|roadworks|security queues]."
    - "Every driver is [fully licensed|background-checked|locally based]."
