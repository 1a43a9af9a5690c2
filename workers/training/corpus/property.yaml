- name: warehouse to let
  fields:
    unit: ["unit|property_name|Building", "Unit <2-40>|<brand> Logistics Hub|<surname> Depot"]
    town: ["location|town|City", "<city>"]
    area: ["floor area|floor_area|Size", "<8,000-420,000> sq ft|<1,000-38,000> sq m"]
    eaves: ["eaves height|eaves_height|Eaves", "<6.0-18.0> m"]
    docks: ["loading docks|loading_docks|numLoadingDocks", "0|<2-40>"]
    yard: ["yard depth|yard_depth|Yard Depth", "<20-60> m"]
    sprinklers: ["sprinklers|has_sprinklers|Sprinklers", "<bool>"]
    condition: ["condition|state_of_repair|Condition", "newly built|refurbished|dated|fair|excellent|serviceable"]
    rent: ["annual rent|annual_rent|Rent Per Year", "<cur><60,000-990,000>"]
    change: ["rent change|rent_growth|rentDelta", "<change>%"]
    free: ["available from|available_date|Vacant From", "<date>|<month>"]
  openings:
    - "{unit} in {town} offers {area} of warehouse space."
    - "{unit} is a warehouse of {area} with an eaves height of {eaves}."
    - "{unit} is a [prime|well-connected|secure] warehouse to let in {town}."
    - "In {town}, {unit} provides {area} for [distribution|light industry|order fulfilment]."
  sentences:
    - "The building rises {eaves} to the eaves and has {docks} loading docks."
    - "It has {docks} loading docks and a yard {yard} deep."
    - "The yard is {yard} deep, and the warehouse {sprinklers?has sprinklers|has no sprinklers}."
    - "Sprinklers {sprinklers?are fitted|are not fitted}, and the condition is described as {condition}."
    - "Listed as {condition}, the unit commands an annual rent of {rent}."
    - "The annual rent has {change?risen by #|been reduced by #} to {rent}."
    - "It is available from {free}, with the rent {change?up #|down #}."
    - "An eaves height of {eaves} leaves room for [pallet racking|a mezzanine|automation]."
    - "Tenants can move in from {free}, [subject to contract|by agreement|once references clear]."
    - "The landlord is asking {rent} a year for the {area}, [exclusive of rates|payable in advance|on a new lease]."
    - "Viewing is [strictly|only|normally] by appointment with the [sole agent|landlord|site manager]."
    - "Occupiers should note that [measurements are approximate|services are untested|planning consent may be needed]."
- name: multi-storey car park
  fields:
    park: ["car park|facility|Site Name", "<street> Car Park|<city> Central Parking"]
    operator: ["operator|managed_by|Run By", "<brand> Parking|<city> Council"]
    levels: ["levels|floors|numLevels", "<2-11>"]
    spaces: ["spaces|total_spaces|Capacity", "<120-990>|<1,000-2,400>"]
    accessible: ["accessible bays|accessible_bays|Accessible Bays", "<4-48>"]
    chargers: ["charging points|charging_points|EV Charging Points", "0|<2-36>"]
    headroom: ["height limit|max_height|Headroom", "<1.8-2.4> m"]
    hourly: ["hourly rate|hourly_tariff|perHour", "<cur><0.80-5.50>"]
    daily: ["daily maximum|daily_max|Daily Cap", "<cur><8-38>"]
    staffed: ["staffed|is_staffed|Staffed", "<bool>"]
    change: ["occupancy change|occupancy_delta", "<change> points|<change>%"]
  openings:
    - "{park} is run by {operator} and has {levels} levels."
    - "{park} provides {spaces} spaces on {levels} levels."
    - "{operator} manages {park}, which is [well lit|close to the shops|open on Sundays]."
    - "With {spaces} spaces, {accessible} of them accessible bays, {park} is operated by {operator}."
  sentences:
    - "Its {spaces} spaces include {accessible} accessible bays and {chargers} charging points."
    - "There are {chargers} charging points, and the height limit is {headroom}."
    - "Vehicles up to {headroom} high can park for {hourly} an hour."
    - "Drivers pay {hourly} an hour, up to a daily maximum of {daily}."
    - "Charges are capped at {daily} a day, and the site {staffed?is staffed|is not staffed}."
    - "The car park {staffed?is staffed|is not staffed}, and occupancy has {change?climbed by #|slipped by #}."
    - "The {accessible} accessible bays are [clearly marked|near the lifts|reserved for permit holders]."
    - "The hourly rate of {hourly} can be paid [by app|on exit|by card]."
    - "Occupancy across the {levels} levels {change?rose #|fell #} [over the summer|on weekdays|year on year]."
    - "Headroom is limited to {headroom}."
    - "[Vehicles are left at the owner's risk|Number plates are recorded|Overnight stays must be booked]."
    - "[Season tickets|Resident permits|Business passes] offer [cheap parking|extra convenience|guaranteed entry]."
- name: office suite to let
  fields:
    suite: ["suite|listing|Office", "Suite <2-60>|Studio <A><1-9>"]
    building: ["building|building_name|Property", "<surname> House|<brand> Tower|<city> Exchange"]
    floor: ["floor|floor_level|Level", "<2-28>"]
    area: ["net area|net_area|Size", "<600-990> sq ft|<1,000-14,000> sq ft|<70-900> sq m"]
    desks: ["desks|workstations|deskCount", "<6-140>"]
    rooms: ["meeting rooms|meeting_rooms|Mtg Rooms", "0|<2-8>"]
    layout: ["layout|fit_out|Configuration", "open-plan|cellular|partitioned|mixed|loft-style"]
    aircon: ["air conditioning|air_conditioning|hasAirConditioning", "<bool>"]
    rent: ["monthly rent|rent_per_month|Monthly Rent", "<cur><1,500-48,000>"]
    service: ["service charge|service_charge|Svc Charge", "<cur><150-990>"]
    amenities: ["amenities|facilities|Shared Facilities", "<list:showers,cycle storage,a roof terrace,a staffed reception,a cafe>"]
  openings:
    - "{suite} is on floor {floor} of {building}."
    - "{suite} at {building} offers {area} of office space."
    - "{suite} is a [light-filled|newly decorated|move-in-ready] office in {building}."
    - "On floor {floor}, {suite} fits {desks} desks into {area}."
  sentences:
    - "Its {area} accommodate {desks} desks and {rooms} meeting rooms."
    - "There are {rooms} meeting rooms, and the layout is {layout}."
    - "The {layout} space {aircon?has air conditioning|has no air conditioning}."
    - "Air conditioning {aircon?is installed|is not installed}, and the rent is {rent} a month."
    - "Tenants pay a monthly rent of {rent} and a service charge of {service}."
    - "A service charge of {service} applies, and the building offers {amenities}."
    - "The {layout} layout, with {desks} desks, would suit [hybrid working|a growing team|a professional practice]."
    - "Occupiers have use of {amenities} [at all hours|from the outset|during the week]."
    - "The suite is offered at {rent} a month on [flexible|competitive|negotiable] terms."
    - "It occupies {area} on floor {floor}."
    - "Anyone looking for [offices to rent|a central address|managed workspace] is welcome to view on [Thursday|Tuesday|Friday]."
    - "These particulars [do not form a contract|are a guide only|may be withdrawn]."
- name: dairy farm holding
  fields:
    farm: ["farm|holding|Farm Name", "<surname> Farm|<brand> Grange|<surname>'s Meadow"]
    near: ["nearest town|near|Closest Town", "<city>"]
    tenure: ["tenure|held_as|Tenure", "freehold|leasehold|tenanted|share-farmed|family-owned"]
    land: ["total area|total_land|Land", "<160-700> acres"]
    pasture: ["pasture|pasture_area|Grazing", "<60-150> acres"]
    herd: ["cows|herd_size|milkingCows", "<45-600>"]
    breed: ["breed|main_breed|Breed", "Holstein|Jersey|Ayrshire|Guernsey|Brown Swiss|Friesian"]
    change: ["milk yield change|milk_yield_growth", "<change>%"]
    organic: ["organic|is_organic|Organic", "<bool>"]
    water: ["water source|water_supply|Water From", "a borehole|the mains|natural springs|a private reservoir|harvested rainwater"]
    value: ["valuation|market_value|Valued At", "<cur><1.2-9.5> million"]
  openings:
    - "{farm} is a {tenure} dairy holding near {near}."
    - "Near {near}, {farm} extends to {land}."
    - "{farm} lies in [rolling|open|unspoilt] countryside near {near}."
    - "{farm}, a {tenure} holding of {land}, has {pasture} of pasture."
  sentences:
    - "Of its {land} in total, {pasture} are pasture."
    - "A herd of {herd} {breed} cows grazes {pasture}."
    - "The cows are of the {breed} breed, and milk yield has {change?improved by #|dropped by #}."
    - "Milk yield is {change?up #|down #}, and the farm {organic?is organic|is not organic}."
    - "The holding {organic?is organic|is not organic}, and it draws water from {water}."
    - "Supplied with water from {water}, the property is valued at {value}."
    - "Its {herd} cows are kept with close attention to [animal welfare|biosecurity|soil health]."
    - "The {tenure} farm has been [independently|recently|conservatively] valued at {value}."
    - "Water comes from {water} and is [tested regularly|metered|piped to every field]."
    - "The valuation of {value} relates to {land} of land."
    - "Visitors must [disinfect their boots|close all gates|keep dogs on leads]."
    - "The owners see scope for [diversification|agritourism|renewable energy], subject to [planning|funding|consent]."
- name: narrowboat listing
  fields:
    boat: ["boat|boat_name|Vessel", "Lady <surname>|Kingfisher|Wandering Star|<city> Rose|Willow"]
    stern: ["stern type|stern|Stern Style", "cruiser|traditional|semi-traditional|square|tug-style"]
    builder: ["builder|built_by|Boatyard", "<surname> Boats|<brand> Marine"]
    year: ["year built|build_year|Built", "<year>"]
    length: ["length|overall_length|LOA", "<30-70> ft"]
    berths: ["berths|sleeps|numBerths", "<2-8>"]
    hours: ["engine hours|engine_hours|Engine Hrs", "<200-990>|<1,000-9,000>"]
    heating: ["heating|heated_by|Heat Source", "a solid-fuel stove|diesel radiators|an electric heater|bottled gas|a back boiler"]
    solar: ["solar panels|solar_panels|hasSolarPanels", "<bool>"]
    mooring: ["mooring|moored_at|Lying At", "<city> Marina|<surname> Wharf"]
    price: ["asking price|price|Guide Price", "<cur><22,000-160,000>"]
  openings:
    - "{boat} is a narrowboat with a {stern} stern, built by {builder}."
    - "{builder} built {boat} in {year}."
    - "{boat} is a [much-loved|well-kept|characterful] narrowboat dating from {year}."
    - "Built in {year} and measuring {length}, {boat} is ready for [life afloat|weekend cruising|a new owner]."
  sentences:
    - "The boat dates from {year}, measures {length} and sleeps {berths}."
    - "It has {berths} berths, and the engine has run for {hours} hours."
    - "The engine shows {hours} hours, while warmth comes from {heating}."
    - "Heated by {heating}, the boat {solar?carries solar panels|carries no solar panels}."
    - "It {solar?has solar panels|does not have solar panels}, and it is moored at {mooring}."
    - "Lying at {mooring}, it is offered at {price}."
    - "The [cosy|oak-lined|airy] cabin sleeps {berths} and is heated by {heating}."
    - "The owner is asking {price}, [subject to survey|with contents|or a near offer]."
    - "It can be seen at {mooring} [on Saturdays|by arrangement|most afternoons]."
    - "The {length} hull ends in a {stern} stern."
    - "Buyers should know that [a licence is required|the mooring is not transferable|a hull survey is advised]."
    - "The broker can help with [insurance|marine finance|transport]."
- name: village hall hire
  fields:
    hall: ["hall|venue_name|Venue", "<city> Village Hall|<surname> Memorial Hall|<city> Institute"]
    street: ["address|street|Located On", "<street>"]
    seated: ["seated capacity|seated_capacity|Seated", "<40-140>"]
    standing: ["standing capacity|standing_capacity|Standing", "<150-320>"]
    floor: ["flooring|floor_type|Floor", "sprung maple|parquet|vinyl|polished pine|carpeted"]
    stage: ["stage|has_stage|hasStage", "<bool>"]
    kit: ["equipment|equipment_provided|Provided", "<list:trestle tables,a projector,a sound system,crockery,a piano>"]
    licensed: ["licensed|is_licensed|Licensed", "<bool>"]
    rate: ["hourly rate|hire_per_hour|Rate/Hour", "<cur><8-45>"]
    curfew: ["closing time|curfew|Must Finish By", "10 pm|11 pm|midnight|22:30|23:30"]
    contact: ["booking contact|bookings_secretary|Contact", "<person>"]
  openings:
    - "{hall}, on {street}, seats {seated}."
    - "{hall} holds {seated} people seated or {standing} standing."
    - "{hall} on {street} can be hired for [children's parties|yoga classes|community events]."
    - "{hall} is a [volunteer-run|welcoming|historic] venue with seating for {seated}."
  sentences:
    - "There is room for {standing} standing or {seated} seated."
    - "Up to {standing} people can stand on its {floor} floor."
    - "The hall has a {floor} floor and {stage?has a stage|has no stage}."
    - "A stage {stage?is available|is not available}, and hirers can use {kit}."
    - "It comes with {kit}, and the premises {licensed?are licensed|are not licensed}."
    - "The venue {licensed?is licensed|is not licensed}, and it costs {rate} an hour."
    - "Hire costs {rate} an hour, and events must finish by {curfew}."
    - "Events end by {curfew}, and {contact} takes the bookings."
    - "Contact {contact} to [check availability|arrange a viewing|collect the keys]."
    - "Guests should leave [quietly|promptly|considerately] by {curfew}."
    - "The {rate} hourly rate includes [heating|wifi|use of the kitchen]."
    - "Hirers must [take rubbish home|stack the chairs|keep fire exits clear]."
    - "A [coffee morning|craft fair|quiz night] is held every [Wednesday|Friday|month]."
- name: self-storage unit
  fields:
    unit: ["unit|unit_no|Locker ID", "<A><10-480>|<A>-<100-999>"]
    site: ["facility|store|Site", "<brand> Storage|<city> Lock-Up"]
    size: ["size|unit_size|Floor Space", "<15-250> sq ft|<2-24> sq m"]
    position: ["position|location_in_site|Situated", "on the ground floor|upstairs|beside the loading bay|in the yard|near the lift"]
    climate: ["climate controlled|climate_controlled|isClimateControlled", "<bool>"]
    access: ["access|access_hours|Open", "around the clock|on weekdays|during office hours|every day|by appointment"]
    security: ["security|security_features|Protected By", "<list:CCTV,a keypad gate,an individual alarm,night patrols,floodlights>"]
    weekly: ["weekly rent|weekly_rate|pricePerWeek", "<cur><9.50-85.00>"]
    change: ["rent change|rent_delta|Rent Change", "<change>%"]
    stay: ["minimum stay|min_stay|Min Rental Period", "<2-8> weeks|<7-28> days"]
    status: ["status|occupancy_status|Availability", "vacant|occupied|reserved|being cleaned|overdue for inspection"]
  openings:
    - "Unit {unit} at {site} measures {size}."
    - "Unit {unit} provides {size} of storage {position}."
    - "{site} lists unit {unit} as suitable for [student storage|business stock|decluttering]."
    - "At {site}, unit {unit} is situated {position}."
  sentences:
    - "The {size} unit is situated {position} and {climate?is climate controlled|is not climate controlled}."
    - "It {climate?is climate controlled|is not climate controlled}, and it can be reached {access}."
    - "Customers have access {access}, and security includes {security}."
    - "Protected by {security}, it rents for {weekly} a week."
    - "The weekly rent {change?rose by #|fell by #} to {weekly}."
    - "The rent is {change?up #|down #}, and the minimum stay is {stay}."
    - "The unit has a minimum stay of {stay} and is currently {status}."
    - "For [peace of mind|added protection|reassurance], the site has {security}."
    - "It costs {weekly} a week, and [insurance is compulsory|padlocks are sold on site|trolleys are free]."
    - "The [clean|dry|freshly painted] {size} space is {status}."
    - "[Perishable food|Fireworks|Fuel] may not be stored."
    - "You can [upsize|downsize|move out] [easily|online|without penalty]."
- name: marina berth
  fields:
    berth: ["berth|berth_no|Mooring ID", "<A><1-60>|<A>-<10-99>"]
    marina: ["marina|harbour|Marina Name", "<city> Marina|Port <surname>|<brand> Quay"]
    kind: ["berth type|mooring_type|Type", "finger|alongside|stern-to|swinging|pile"]
    length: ["max length|max_length|Length Limit", "<8-30> m"]
    beam: ["max beam|max_beam|Beam Limit", "<3.0-7.5> m"]
    draught: ["max draught|max_draught|Draught Limit", "<1.2-3.8> m"]
    power: ["shore power|shore_power|hasShorePower", "<bool>"]
    shelter: ["shelter|shelter_rating|Protection", "excellent|good|fair|limited|moderate"]
    fee: ["annual fee|annual_fee|Yearly Dues", "<cur><1,800-19,000>"]
    waiting: ["waiting list|applicants_waiting|Waiting List Size", "0|<2-45>"]
    services: ["services|marina_services|On Site", "<list:a fuel dock,a chandlery,showers,a boat hoist,a laundry>"]
  openings:
    - "Berth {berth} at {marina} is a {kind} mooring."
    - "Berth {berth} is a {kind} mooring for boats up to {length} long."
    - "{marina} is offering berth {berth} to [visiting|local|long-term] boat owners."
    - "At {marina}, berth {berth} takes a length of up to {length} and a beam of up to {beam}."
  sentences:
    - "Boats may be up to {length} in length, {beam} in beam and {draught} in draught."
    - "Draught is limited to {draught}, and shore power {power?is connected|is not connected}."
    - "The berth {power?has shore power|has no shore power}, and shelter is rated {shelter}."
    - "It offers {shelter} shelter for an annual fee of {fee}."
    - "The fee is {fee} a year, and there are {waiting} names on the waiting list."
    - "The waiting list stands at {waiting}, while the marina provides {services}."
    - "Berth holders can use {services} [all year round|at a discount|from dawn]."
    - "The annual fee of {fee} covers [harbour dues|fresh water|car parking]."
    - "Skippers should check the {draught} draught limit, as [tides vary|silting can occur|dredging is planned]."
    - "This {kind} berth allows a beam of up to {beam}."
    - "Every vessel must carry [third-party insurance|adequate fenders|a working radio]."
    - "The marina is proud of its [clean water|friendly staff|sailing community]."
- name: high street shop unit
  fields:
    address: ["address|unit_address|Premises", "<2-190> <street>"]
    town: ["town|city|Location", "<city>"]
    former: ["previous use|former_use|Last Used As", "a bakery|a bank branch|offices|an optician's|a charity shop|storage"]
    sales: ["sales area|sales_area|Sales Floor", "<400-990> sq ft|<40-380> sq m"]
    store: ["storage area|storage_area|Stockroom", "<80-390> sq ft|<8-35> sq m"]
    front: ["frontage|frontage_width|Shopfront", "<3.5-16.0> m"]
    footfall: ["weekly footfall|weekly_footfall|footfallPerWeek", "<4,000-120,000>"]
    change: ["footfall change|footfall_growth|Footfall Delta", "<change>%"]
    rent: ["annual rent|rent_per_annum|Yearly Rent", "<cur><9,000-140,000>"]
    clause: ["break clause|break_clause|hasBreakClause", "<bool>"]
    agent: ["agent|letting_agent|Marketed By", "<surname> Commercial|<surname> & Co"]
  openings:
    - "The shop at {address}, {town}, was last used as {former}."
    - "{address} is a shop to let in {town}."
    - "{address} occupies a [prominent|corner|pedestrianised] position in {town}."
    - "Previously used as {former}, {address} has a sales area of {sales}."
  sentences:
    - "It provides {sales} of sales space and {store} of storage."
    - "The unit has {store} of storage and a frontage of {front}."
    - "Weekly footfall past its {front} frontage is {footfall}."
    - "Footfall has {change?grown by #|fallen by #} to {footfall} a week."
    - "Footfall is {change?up #|down #}, and the rent stands at {rent} a year."
    - "The lease, at {rent} a year, {clause?contains a break clause|contains no break clause}."
    - "There {clause?is a break clause|is no break clause}, and {agent} is handling the letting."
    - "Formerly used as {former}, it could suit [a pop-up|an independent retailer|a coffee shop]."
    - "The [glazed|traditional|eye-catching] frontage spans {front}."
    - "{agent} is quoting {rent} a year, and [incentives are available|offers are invited|business rates are extra]."
    - "Each party will bear its own [legal costs|survey fees|expenses]."
    - "[Early|Internal|Accompanied] viewing is [strongly|highly|warmly] recommended."
- name: vineyard estate
  fields:
    estate: ["estate|vineyard|Property Name", "Domaine <surname>|<brand> Ridge|<surname> Hill"]
    country: ["country|located_in|Country", "<country>"]
    planted: ["year planted|planted|plantingYear", "<year>"]
    vines: ["area under vine|vine_area|Planted Area", "<3-90> hectares|<8-200> acres"]
    grapes: ["grapes|varieties|Grape Varieties", "<list:Chardonnay,Pinot Noir,Riesling,Syrah,Merlot,Malbec>"]
    soil: ["soil|soil_type|Soil", "chalk|clay|gravel|volcanic|slate|sandy"]
    altitude: ["altitude|elevation|Alt", "<40-950> m"]
    irrigated: ["irrigated|is_irrigated|Irrigated", "<bool>"]
    bottles: ["bottles per year|annual_bottles|Yearly Bottles", "<8,000-400,000>"]
    change: ["land value change|land_value_growth", "<change>%"]
    tasting: ["tasting room|tasting_room|hasTastingRoom", "<bool>"]
  openings:
    - "{estate} is a vineyard in {country}, planted in {planted}."
    - "Planted in {planted}, {estate} has {vines} under vine."
    - "{estate} is a [family-run|picturesque|biodynamic] wine estate in {country}."
    - "{estate} grows {grapes} on {vines} in {country}."
  sentences:
    - "Its {vines} are planted with {grapes}."
    - "The estate grows {grapes} on {soil} soil."
    - "The vines stand on {soil} soil at an altitude of {altitude}."
    - "Lying at {altitude}, the land {irrigated?is irrigated|is not irrigated}."
    - "The vineyard {irrigated?is irrigated|is not irrigated}, and it produces {bottles} bottles a year."
    - "Output runs to {bottles} bottles a year, while the land value has {change?appreciated by #|declined by #}."
    - "The land value {change?rose #|fell #}, and the estate {tasting?has a tasting room|has no tasting room}."
    - "The [south-facing|terraced|sheltered] slopes were planted in {planted}."
    - "Each year {bottles} bottles are filled [on the estate|for export|with minimal intervention]."
    - "There {tasting?is a tasting room|is no tasting room}, and [wine tours|trade enquiries|harvest visits] can be arranged."
    - "Please [drink responsibly|book ahead|keep to the paths]."
    - "The winemaker believes that [terroir is everything|patience pays|wine is made in the vineyard]."
- name: coworking space
  fields:
    space: ["space|workspace_name|Location Name", "<brand> Works|The <surname> Rooms|<city> Collective"]
    setting: ["building|housed_in|Setting", "a converted mill|a former bank|the old post office|railway arches|an office tower"]
    hot: ["hot desks|hot_desks|numHotDesks", "<10-160>"]
    offices: ["private offices|private_offices|Private Offices", "0|<2-35>"]
    booths: ["phone booths|phone_booths|Phone Booths", "<2-14>"]
    members: ["members|member_count|Active Members", "<30-700>"]
    growth: ["member growth|membership_change|memberGrowth", "<change>%"]
    day: ["day pass|day_pass_price|Day Rate", "<cur><12-45>"]
    monthly: ["monthly membership|monthly_price|perMonth", "<cur><95-480>"]
    dogs: ["dog friendly|dog_friendly|isDogFriendly", "<bool>"]
    vibe: ["atmosphere|ambience|Feel", "quiet|lively|studious|sociable|informal|creative"]
  openings:
    - "{space} is a coworking space housed in {setting}."
    - "{space} offers {hot} hot desks and {offices} private offices."
    - "Set in {setting}, {space} caters to [freelancers|start-ups|digital nomads]."
    - "{space} has fitted {hot} hot desks into {setting}."
  sentences:
    - "It has {hot} hot desks, {offices} private offices and {booths} phone booths."
    - "Its {members} members share {booths} phone booths."
    - "Membership has {growth?expanded by #|contracted by #} to {members}."
    - "Member numbers are {growth?up #|down #}, and a day pass costs {day}."
    - "Users pay {day} for a day or {monthly} for a month."
    - "Membership costs {monthly} a month, and the space {dogs?is dog friendly|is not dog friendly}."
    - "It {dogs?is dog friendly|is not dog friendly}, and the atmosphere is {vibe}."
    - "A day pass at {day} comes with [unlimited coffee|fast wifi|a locker]."
    - "The {members} members meet on [Thursdays|Fridays|Mondays] for [networking|lunch|workshops]."
    - "The mood is {vibe}, and the {booths} phone booths are [soundproofed|free to use|bookable]."
    - "The team's motto is that [work should feel good|community comes before desks|everyone belongs]."
    - "A [virtual office|business address|mail service] can be added [instantly|later|separately]."
- name: development land plot
  fields:
    plot: ["plot|lot_number|Parcel", "Plot <2-90>|Lot <A><10-99>"]
    town: ["location|settlement|Town", "<city>"]
    area: ["site area|plot_size|Area", "<1.2-45.0> acres|<1.1-18.0> hectares"]
    zoning: ["zoning|zoned_for|Land Use", "industrial|commercial|mixed|agricultural|leisure|retail"]
    permission: ["planning permission|planning_permission|hasPlanningPermission", "<bool>"]
    terrain: ["terrain|topography|Ground", "level|gently sloping|steep|uneven|wooded|terraced"]
    access: ["access|accessed_via|Access Route", "a private track|the ring road|a shared driveway|an adopted road|neighbouring land"]
    utilities: ["utilities|services_connected|Connected To", "<list:water,electricity,gas,drainage,fibre>"]
    flood: ["flood risk|flood_risk|floodRisk", "low|very low|medium|high|negligible"]
    guide: ["guide price|guide_price|Guide", "<cur><90,000-990,000>|<cur><1.1-8.0>m"]
    auction: ["auction date|auction_date|Auction", "<date>"]
  openings:
    - "{plot} in {town} covers {area}."
    - "{plot} comprises {area} zoned for {zoning} use."
    - "{plot} is a [rare|strategic|long-term] development opportunity in {town}."
    - "In {town}, {plot} offers {area} of [brownfield|vacant|fenced] land."
  sentences:
    - "The land is zoned for {zoning} use and {permission?has planning permission|does not have planning permission}."
    - "Planning permission {permission?has been granted|has not been granted}, and the ground is {terrain}."
    - "The {terrain} site is reached via {access}."
    - "Access is by way of {access}, and the plot is connected to {utilities}."
    - "It has connections for {utilities}, while the flood risk is {flood}."
    - "With a {flood} flood risk, it carries a guide price of {guide}."
    - "It goes to auction on {auction} with a guide of {guide}."
    - "A [desktop study|recent survey|consultant's report] rates the flood risk as {flood}."
    - "Bidders must [register|show proof of funds|read the legal pack] before the auction on {auction}."
    - "The {area} are guided at {guide}, [plus fees|with vacant possession|as seen]."
    - "Boundaries are shown [for identification only|approximately|in red]."
    - "The seller advises that [an overage clause applies|rights of way may exist|buyers should make their own enquiries]."
- name: fishing trawler
  fields:
    vessel: ["vessel|vessel_name|Boat", "Northern <surname>|<city> Pride|Ocean Harvest|Silver Dawn"]
    reg: ["registration|reg_no|Port Number", "<A><A> <10-999>"]
    port: ["home port|home_port|Based At", "<city>"]
    hull: ["hull|hull_material|Construction", "steel|timber|fibreglass|aluminium|composite"]
    length: ["length|length_overall|LOA", "<10.0-42.0> m"]
    engine: ["engine power|engine_power|Main Engine", "<120-990> kW|<200-1400> hp"]
    hold: ["hold capacity|hold_capacity|Fish Hold", "<8-180> tonnes"]
    crew: ["crew|crew_size|numCrew", "<2-14>"]
    ice: ["ice plant|ice_plant|hasIcePlant", "<bool>"]
    survey: ["last survey|last_surveyed|Survey Date", "<month> <year>"]
    value: ["insured value|insured_value|Insured For", "<cur><150,000-990,000>"]
  openings:
    - "The trawler {vessel}, registered as {reg}, works out of {port}."
    - "{vessel} is a {hull} trawler based at {port}."
    - "{vessel}, registration {reg}, is a [seaworthy|working|well-maintained] trawler."
    - "Based at {port}, {vessel} has a {hull} hull {length} long."
  sentences:
    - "The {hull} hull measures {length} and houses a {engine} engine."
    - "Its engine develops {engine}, and the hold takes {hold}."
    - "The boat has a hold capacity of {hold} and a crew of {crew}."
    - "It sails with {crew} crew and {ice?has an ice plant|has no ice plant}."
    - "An ice plant {ice?is fitted|is not fitted}, and the last survey took place in {survey}."
    - "Last surveyed in {survey}, the vessel is insured for {value}."
    - "All {crew} crew have completed [sea survival|firefighting|safety] training."
    - "The hold can carry {hold} of [sustainably caught|chilled|boxed] fish."
    - "The insured value of {value} excludes [quota|nets and gear|the fishing licence]."
    - "It is {length} long and bears the registration {reg}."
    - "Catches are logged [electronically|daily|at sea] to support [traceability|compliance|stock management]."
    - "Sailings depend on [the tide|sea conditions|harbour clearance]."
- name: private aircraft hangar
  fields:
    hangar: ["hangar|hangar_id|Building", "Hangar <2-19>|Hangar <A>"]
    field: ["airfield|aerodrome|Airport", "<city> Airfield|<surname> Field"]
    area: ["floor area|floor_space|Area", "<300-990> sq m|<4,000-45,000> sq ft"]
    width: ["door width|door_width|doorWidth", "<12-48> m"]
    height: ["door height|door_height|doorHeight", "<3.5-11.0> m"]
    planes: ["aircraft capacity|max_aircraft|Aircraft Spaces", "<2-16>"]
    heated: ["heated|is_heated|Heated", "<bool>"]
    annex: ["annex|extra_space|Also Includes", "a workshop|crew offices|a pilots' lounge|parts storage|an avionics bay"]
    rent: ["monthly rent|monthly_rent|Rent/Month", "<cur><1,200-26,000>"]
    tenant: ["tenant|current_tenant|Let To", "<brand> Aviation|<city> Flying Club"]
    ends: ["lease end|lease_expiry|Lease Ends", "<date>"]
  openings:
    - "{hangar} at {field} has a floor area of {area}."
    - "{hangar} encloses {area} behind a door {width} wide."
    - "{hangar} stands [airside|beside the taxiway|inside the perimeter] at {field}."
    - "{field} uses {hangar}, with its {area}, for [general aviation|business jets|winter storage]."
  sentences:
    - "The door is {width} wide and {height} high."
    - "With a door height of {height}, it takes up to {planes} aircraft."
    - "The hangar holds {planes} aircraft and {heated?is heated|is not heated}."
    - "It {heated?is heated|is not heated}, and it includes {annex}."
    - "The building comes with {annex} and rents for {rent} a month."
    - "{tenant} pays {rent} a month under a lease ending on {ends}."
    - "It is let to {tenant} until {ends}."
    - "The [electric|sliding|insulated] door opens to a width of {width}."
    - "When the lease ends on {ends}, [the rent will be reviewed|an inspection is due|new terms may be agreed]."
    - "The tenant, {tenant}, can house {planes} aircraft [securely|under cover|comfortably]."
    - "[Refuelling|Smoking|Engine running] is [strictly|expressly|always] prohibited indoors."
    - "Visitors need [an escort|a security pass|high-visibility clothing]."
- name: allotment site
  fields:
    site: ["site|allotment_site|Site Name", "<street> Allotments|<surname> Gardens"]
    owner: ["landowner|owned_by|Freeholder", "the parish council|a charitable trust|the railway company|local residents|the diocese"]
    plots: ["plots|total_plots|No. of Plots", "<24-260>"]
    vacant: ["vacant plots|vacant_plots|Vacancies", "0|<2-15>"]
    size: ["plot size|standard_plot_size|Plot Area", "<60-250> sq m"]
    rent: ["annual rent|yearly_rent|rentPerYear", "<cur><18-140>"]
    wait: ["waiting time|typical_wait|Wait", "<3-30> months|<2-7> years"]
    change: ["applications change|application_growth", "<change>%"]
    water: ["mains water|mains_water|hasMainsWater", "<bool>"]
    sheds: ["sheds allowed|sheds_allowed|Sheds Allowed", "<bool>"]
    secretary: ["secretary|site_secretary|Secretary", "<person>"]
  openings:
    - "The {site} site belongs to {owner} and has {plots} plots."
    - "The {site} site has {plots} plots, of which {vacant} are vacant."
    - "Owned by {owner}, the {site} site is a place to [grow your own|meet neighbours|unwind]."
    - "There are {plots} plots at the [thriving|long-established|wildlife-friendly] {site} site."
  sentences:
    - "There are {vacant} vacant plots, and the plot size is {size}."
    - "A plot of {size} rents for {rent} a year."
    - "The annual rent is {rent}, and applicants wait {wait}."
    - "The wait runs to {wait}, while applications have {change?increased by #|decreased by #}."
    - "Applications are {change?up #|down #}, and the site {water?has mains water|has no mains water}."
    - "Mains water {water?is laid on|is not laid on}, and sheds {sheds?are allowed|are not allowed}."
    - "Sheds {sheds?are allowed|are not allowed}, and {secretary} serves as secretary."
    - "The secretary, {secretary}, shows newcomers around [on Sundays|by appointment|each spring]."
    - "Rent of {rent} a year is paid to {owner}, with [concessions for pensioners|no joining fee|a key deposit]."
    - "With {vacant} vacancies and a wait of {wait}, applications are handled [in order|fairly|by post]."
    - "Plot holders are encouraged to [compost|save seed|collect rainwater]."
    - "The rules say that [bonfires are banned|plots must be cultivated|produce may not be sold]."
- name: film studio stage
  fields:
    stage: ["stage|stage_name|Studio Space", "Stage <2-16>|Stage <A>"]
    complex: ["studios|complex|Site", "<surname> Studios|<city> Film Works"]
    area: ["floor area|stage_area|Size", "<3,000-42,000> sq ft|<280-990> sq m"]
    grid: ["grid height|height_to_grid|gridHeight", "<6-15> m|<20-50> ft"]
    power: ["power supply|power|Available Power", "<100-900> kW"]
    sound: ["soundproofed|is_soundproofed|Soundproofed", "<bool>"]
    feature: ["special feature|key_feature|Feature", "a water tank|an LED wall|green screens|a lighting rig|audience seating|an infinity cove"]
    dressing: ["dressing rooms|dressing_rooms|numDressingRooms", "0|<2-18>"]
    rate: ["day rate|daily_hire|Rate Per Day", "<cur><1,200-14,000>"]
    booked: ["days booked|days_booked|bookedDays", "<40-340>"]
    change: ["hire income change|hire_income_growth", "<change>%"]
  openings:
    - "{stage} at {complex} offers {area} of floor space."
    - "{stage} covers {area} and has a grid height of {grid}."
    - "{complex} hires out {stage} for [feature films|commercials|music videos]."
    - "At {complex}, the [purpose-built|column-free|newly upgraded] {stage} measures {area}."
  sentences:
    - "The grid hangs at {grid}, and the power supply is rated at {power}."
    - "It can draw {power} of power and {sound?is soundproofed|is not soundproofed}."
    - "The stage {sound?is soundproofed|is not soundproofed}, and it features {feature}."
    - "Productions have the use of {feature} and {dressing} dressing rooms."
    - "With {dressing} dressing rooms, it is hired out at {rate} a day."
    - "The day rate is {rate}, and the stage has been booked for {booked} days."
    - "Bookings total {booked} days, while hire income has {change?grown by #|shrunk by #}."
    - "Hire income {change?rose #|fell #}, [management reports|before costs|on a comparable basis]."
    - "The {rate} day rate includes [security|unit parking|an on-site technician]."
    - "[Directors|Producers|Location managers] will find {feature} and a grid height of {grid}."
    - "Crews are reminded that [closed sets are respected|a risk assessment is required|photography is restricted]."
    - "The site promotes [sustainable production|local talent|inclusive hiring]."
