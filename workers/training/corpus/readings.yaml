- name: city smog bulletin
  fields:
    city: ["city|area|Reporting Area", "<city>"]
    date: ["date|bulletin_date|Valid For", "<date>"]
    band: ["air quality|air_quality_band|Air Quality Category", "good|fair|moderate|poor|very poor|unhealthy"]
    index: ["AQI|aqi|AQI Value", "<12-240>"]
    pollutant: ["main pollutant|main_pollutant|dominantPollutant", "ozone|nitrogen dioxide|fine dust|sulphur dioxide|soot"]
    source: ["main source|main_source", "road traffic|wood burning|a steelworks|shipping|desert dust|stubble fires"]
    peak: ["peak time|peak_time|Worst At", "<time>"]
    change: ["daily AQI change|daily_aqi_delta", "<change>%"]
    advisory: ["health advisory|health_advisory|hasHealthAdvisory", "<bool>"]
    stations: ["stations reporting|stations_reporting", "<2-24>"]
  openings:
    - "Air quality in {city} on {date} was {band}."
    - "{city} recorded {band} air quality on {date}, with an AQI of {index}."
    - "Here is the [latest|official|revised] air quality bulletin for {city} on {date}."
    - "The AQI in {city} stood at {index} as [schools reopened|the holiday began|commuters returned]."
  sentences:
    - "On {date}, the air was rated {band} and the AQI reached {index}."
    - "The AQI came in at {index}, with {pollutant} as the main pollutant."
    - "The main pollutant was {pollutant}, and most of the pollution came from {source}."
    - "Pollution, mainly from {source}, peaked at {peak}."
    - "Levels were highest at {peak}, while the AQI {change?rose #|fell #} on the day."
    - "The daily AQI {change?climbed by #|dropped by #}, and a health advisory {advisory?is in place|is not in place}."
    - "There {advisory?is a health advisory|is no health advisory}, and {stations} stations are reporting."
    - "Readings from {stations} stations, all [automated|calibrated|council-run], put air quality at {band}."
    - "[Cyclists|Runners|Parents] may wish to note that pollution peaked at {peak}."
    - "Of all the pollutants, {pollutant} dominated [once again|throughout|across the district]."
    - "The figures are [unratified|provisional|rounded] and are refreshed [hourly|overnight|regularly]."
    - "People with [asthma|heart conditions|allergies] can sign up for alerts."
- name: tide table
  fields:
    port: ["port|harbour|Tide Station", "<city> Harbour|Port <surname>|<surname> Quay"]
    date: ["date|Date|tide_date", "<date>"]
    hightime: ["high water time|high_tide_time|High Water", "<time>"]
    high: ["high water height|high_tide_height", "<3.1-9.8> m|<9.0-24.0> ft"]
    lowtime: ["low water time|low_tide_time|Low Water", "<time>"]
    low: ["low water height|low_tide_height", "<0.1-1.9> m|-<0.1-0.6> m"]
    stream: ["peak current|peak_current|maxCurrent", "<1.2-5.5> knots"]
    moon: ["moon phase|moon_phase|Moon", "full|new|waxing|waning|gibbous"]
    causeway: ["causeway passable|causeway_passable|isCausewayPassable", "<bool>"]
    risk: ["flood risk|flood_risk|Flood Risk", "low|very low|moderate|high|negligible"]
  openings:
    - "High water at {port} on {date} is due at {hightime}."
    - "On {date}, the tide at {port} will reach {high} at {hightime}."
    - "[Skippers|Anglers|Kayakers] using {port} on {date} should consult these tide predictions."
    - "{port} can expect high water at {hightime} and low water at {lowtime}."
  sentences:
    - "On {date}, high water comes at {hightime} and stands at {high}."
    - "The tide tops out at {high}, with low water at {lowtime}."
    - "It ebbs to {low} at {lowtime}."
    - "Low water measures {low}, and the current peaks at {stream}."
    - "The current will run at up to {stream} under a {moon} moon."
    - "The moon is {moon}, and the causeway {causeway?is passable|is not passable}."
    - "The causeway {causeway?will be passable|will not be passable}, while the flood risk is {risk}."
    - "High water of {high} at {hightime} contrasts with low water of {low} at {lowtime}."
    - "The risk of flooding is put at {risk}, but [moorings should be checked|conditions can change|caution is advised]."
    - "A peak current of {stream} is predicted, which [swimmers|divers|visiting crews] should [bear in mind|allow for|note]."
    - "[Dredging|Survey work|Buoy maintenance] is planned around low water at {lowtime}."
    - "All times are [local|approximate|predicted]."
    - "The [slipway|fuel berth|harbour office] reopens on [Monday|Friday|Saturday]."
- name: traffic count
  fields:
    road: ["road|count_site|Road Name", "<street>|<surname> Bridge|<city> Bypass"]
    date: ["count date|date|Surveyed On", "<date>"]
    dir: ["direction|dir|Direction of Travel", "northbound|southbound|eastbound|westbound|inbound|outbound"]
    cars: ["cars|car_count|Cars", "<2,000-38,000>"]
    lorries: ["lorries|lorry_count", "<40-950>"]
    bikes: ["bicycles|bicycle_count|Bicycles", "0|<5-800>"]
    speed: ["average speed|avg_speed|meanSpeed", "<14-62> mph|<22-98> km/h"]
    jam: ["congestion|congestion_level", "light|heavy|moderate|severe|minimal"]
    change: ["annual traffic growth|annual_traffic_change", "<change>%"]
    bus: ["bus lane|bus_lane|hasBusLane", "<bool>"]
  openings:
    - "Traffic on {road} was counted on {date} in the {dir} direction."
    - "On {date}, {road} carried {cars} cars {dir}."
    - "A [routine|manual|camera-based] traffic count took place on {road} on {date}."
    - "{road} saw {cars} cars and {lorries} lorries in the [latest|autumn|weekday] count."
  sentences:
    - "The survey on {date} covered {dir} traffic."
    - "Heading {dir} were {cars} cars and {lorries} lorries."
    - "Counters logged {cars} cars, {lorries} lorries and {bikes} bicycles."
    - "Some {bikes} bicycles passed, while traffic averaged {speed}."
    - "Vehicles moved at an average of {speed} in {jam} congestion."
    - "Congestion was {jam}, and traffic {change?grew #|declined #} over the year."
    - "Annual traffic {change?is up #|is down #}, and the road {bus?has a bus lane|has no bus lane}."
    - "The route {bus?includes a bus lane|does not include a bus lane}, and [a redesign is being considered|signals were working normally|parking is restricted]."
    - "[Campaigners|Planners|Councillors] have drawn attention to the count of {bikes} bicycles."
    - "The average speed was {speed}, [excluding stops|measured by radar|taking the day as a whole]."
    - "The results will inform the [transport plan|safety review|maintenance budget]."
    - "[Motorcycles|Pedestrians|Tractors] were counted [separately|elsewhere|by hand]."
- name: vineyard ripeness sample
  fields:
    vineyard: ["vineyard|estate|Vineyard Name", "<surname> Estate|Domaine <surname>|<brand> Vineyards"]
    grape: ["variety|grape_variety|Grape", "Merlot|Riesling|Pinot Noir|Chardonnay|Syrah|Chenin Blanc"]
    date: ["sample date|sampled_on", "<date>"]
    sugar: ["sugar|sugar_level|Sugar Content", "<16.0-26.0> Brix|<170-250> g/L"]
    acid: ["acidity|total_acidity", "<4.5-11.0> g/L"]
    ph: ["pH|juice_ph", "<2.9-3.8>"]
    berry: ["berry weight|berry_weight|avgBerryWeight", "<0.9-2.4> g"]
    canopy: ["canopy condition|canopy_condition|Canopy", "healthy|stressed|dense|yellowing|sparse|vigorous"]
    rot: ["rot found|rot_found|Rot Found", "<bool>"]
    pick: ["expected picking date|expected_pick_date", "<date>"]
  openings:
    - "The {grape} at {vineyard} was sampled on {date}."
    - "On {date}, {grape} grapes at {vineyard} showed a sugar level of {sugar}."
    - "{vineyard} is [keeping a close eye on|cautiously optimistic about|taking stock of] its {grape}."
    - "Picking at {vineyard} is expected on {pick}."
  sentences:
    - "The {grape} sampled on {date} had reached {sugar} of sugar."
    - "Sugar stood at {sugar}, acidity at {acid} and pH at {ph}."
    - "The juice had an acidity of {acid} and a pH of {ph}."
    - "The pH was {ph}, while berry weight came to {berry}."
    - "Berries weighed {berry} apiece, and the canopy looked {canopy}."
    - "The canopy is {canopy}, and rot {rot?has been found|has not been found}."
    - "Rot {rot?was found|was not found}, and picking is expected on {pick}."
    - "[Weather permitting|All being well|Labour allowing], the fruit should be picked on {pick}."
    - "The [winemaker|grower|laboratory] measured acidity of {acid} in the {grape}."
    - "A [quick|thorough|morning] walk through the rows on {date} found a {canopy} canopy."
    - "[Netting|Irrigation|Leaf thinning] will continue [as usual|for now|where needed]."
    - "The next sample is due on [Tuesday|Thursday|Saturday]."
- name: greenhouse climate log
  fields:
    house: ["greenhouse|house_id|Glasshouse", "<A><1-9>|GH-<10-99>"]
    crop: ["crop|Crop|planted_with", "tomatoes|cucumbers|sweet peppers|basil|orchids|lettuce"]
    date: ["date|log_date", "<date>"]
    day: ["day temperature|day_temp|Daytime Temp", "<19.0-31.0> °C"]
    night: ["night temperature|night_temp|nightTemp", "<9.0-18.0> °C"]
    humid: ["humidity|relative_humidity|RH", "<48-94>%"]
    co: ["carbon dioxide|carbon_dioxide_level", "<380-990> ppm"]
    water: ["irrigation|water_applied|Irrigation Volume", "<200-990> litres|<1.5-9.0> cubic metres"]
    vents: ["vents open|vents_open|ventsOpen", "<bool>"]
    pest: ["pest observed|pest_seen|Pest", "whitefly|aphids|thrips|spider mite|fungus gnats"]
  openings:
    - "Greenhouse {house}, planted with {crop}, was checked on {date}."
    - "On {date}, the {crop} in greenhouse {house} had a daytime temperature of {day}."
    - "Greenhouse {house} is given over to [organic|trial|early] {crop}."
    - "The log for greenhouse {house} on {date} has been [signed off|uploaded|corrected]."
  sentences:
    - "Conditions for the {crop} were logged on {date}."
    - "On {date}, the house held {day} by day and {night} by night."
    - "The temperature eased to {night} overnight, with humidity at {humid}."
    - "Humidity was {humid} and carbon dioxide {co}, while irrigation totalled {water}."
    - "The plants received {water} of water, and the vents {vents?were open|were not open}."
    - "The vents {vents?are open|are not open}, and staff have spotted {pest}."
    - "Sensors showed a day temperature of {day}, a night temperature of {night}, humidity of {humid} and carbon dioxide at {co}."
    - "Scouts found {pest} on the {crop}, and [sticky traps|predators|screens] have been [ordered|introduced|requested]."
    - "Carbon dioxide read {co}, which the grower considers [acceptable|typical|worth watching]."
    - "Irrigation delivered {water} [automatically|through the drip lines|before noon]."
    - "The [boiler|shade screen|misting system] is to be serviced on [Wednesday|Friday|Monday]."
    - "Doors should be kept [shut|locked|unobstructed]."
- name: electricity demand outlook
  fields:
    region: ["region|grid_zone|Supply Area", "<city> North|Greater <city>|<surname> Valley"]
    date: ["date|outlook_date|Delivery Day", "<date>"]
    peak: ["peak demand|peak_demand|Expected Peak Load", "<2,000-9,500> MW|<2.0-9.5> GW"]
    at: ["peak time|time_of_peak", "<time>"]
    min: ["minimum demand|min_demand|Minimum Load", "<400-990> MW"]
    margin: ["reserve margin|reserve_margin|reserveMargin", "<2-28>%"]
    wind: ["wind share|wind_share|Share from Wind", "<3-64>%"]
    price: ["off-peak price|off_peak_price", "<cur><12-95> per MWh|-<2-20> EUR/MWh"]
    change: ["weekly demand change|weekly_demand_delta", "<change>%"]
    imports: ["imports needed|imports_needed|importsNeeded", "<bool>"]
    outlook: ["supply outlook|supply_outlook", "comfortable|tight|adequate|uncertain|stable"]
  openings:
    - "Electricity demand in {region} is expected to peak at {peak} on {date}."
    - "On {date}, {region} should see peak demand of {peak} at {at}."
    - "The grid operator has [issued|updated|confirmed] its outlook for {region} on {date}."
    - "Supply in {region} looks {outlook} ahead of [the bank holiday|the cup final|planned maintenance]."
  sentences:
    - "Load on {date} should top out at {peak} at {at}."
    - "The peak is due at {at}, and demand should bottom out at {min}."
    - "Minimum demand is put at {min}, with a reserve margin of {margin}."
    - "The reserve margin stands at {margin}, while wind should supply {wind} of the power."
    - "Wind is set to provide {wind}, and the off-peak price is {price}."
    - "Off-peak power is priced at {price}, and weekly demand {change?is up #|is down #}."
    - "Demand {change?has risen #|has fallen #} on the week, and imports {imports?will be needed|will not be needed}."
    - "Imports {imports?are needed|are not needed}, and the supply outlook is {outlook}."
    - "Demand will range from a minimum of {min} to a peak of {peak}, [barring surprises|on current estimates|the operator says]."
    - "[Traders|Engineers|Analysts] describe the supply outlook as {outlook}, with a {margin} reserve margin."
    - "Households are [encouraged|invited|asked] to avoid the peak at {at}."
    - "[Batteries|Gas turbines|Pumped storage units] remain [on standby|available|in reserve]."
    - "The projections are [indicative|conservative|subject to revision]."
- name: high street footfall
  fields:
    place: ["location|counter_site|Shopping Area", "<street>|<surname> Arcade|<city> Market Place"]
    week: ["week beginning|week_start|Week Commencing", "<date>"]
    total: ["footfall|total_footfall|Visitors", "<8,000-240,000>"]
    change: ["footfall change|footfall_growth|Change in Footfall", "<change>%"]
    busy: ["busiest day|busiest_day|peakDay", "<weekday>"]
    dwell: ["average dwell time|avg_dwell|Average Stay", "<18-110> minutes"]
    vacant: ["vacant units|vacant_units|Empty Shops", "0|<2-22>"]
    event: ["local event|event_held", "a food fair|the lantern parade|a craft market|late-night shopping|an open-air concert|a fun run"]
    parking: ["free parking|free_parking|hasFreeParking", "<bool>"]
    mood: ["trader confidence|trader_confidence", "high|fragile|steady|low|improving"]
  openings:
    - "{place} drew {total} visitors in the week beginning {week}."
    - "Footfall at {place} {change?rose #|fell #} in the week from {week}, to {total}."
    - "[Sensors|Cameras|Door counters] at {place} registered footfall of {total}."
    - "This report looks at footfall at {place} for the week beginning {week}."
  sentences:
    - "The week from {week} brought {total} visitors."
    - "Footfall totalled {total}, {change?an increase of #|a decrease of #}."
    - "Visitor numbers {change?grew by #|slipped by #}, and {busy} was the busiest day."
    - "The area was busiest on {busy}, and people stayed {dwell} on average."
    - "The average visit lasted {dwell}, while {vacant} units stood vacant."
    - "There were {vacant} vacant units in a week that featured {event}."
    - "The area hosted {event}, and it {parking?offered free parking|did not offer free parking}."
    - "There {parking?is free parking|is no free parking}, and trader confidence is {mood}."
    - "Confidence among traders is {mood} [going into the summer|despite the roadworks|by most accounts]."
    - "The week included {event}, which was [ticketed|well advertised|run by volunteers]."
    - "[Unusually|As predicted|Once more], {busy} saw the largest crowds."
    - "Repeat visits are [included|not filtered out|estimated]."
    - "New [benches|planters|signs] will be installed [shortly|in the spring|by the council]."
- name: reservoir storage
  fields:
    name: ["reservoir|reservoir_name|Reservoir", "<surname> Reservoir|Lake <surname>|<city> Water"]
    date: ["reading date|date|As Of", "<date>"]
    full: ["percent full|pct_full|Fill Level", "<18-100>%"]
    stored: ["volume stored|stored_volume|Storage", "<1,200-90,000> megalitres|<2.0-95.0> million cubic metres"]
    change: ["monthly storage change|monthly_storage_delta", "<change>%"]
    inflow: ["inflow|daily_inflow|Inflow", "<5-400> ML/day"]
    outflow: ["outflow|daily_outflow|Release", "<10-450> ML/day"]
    status: ["drought status|drought_status", "normal|watch|warning|recovering|critical"]
    ban: ["hosepipe ban|hosepipe_ban|hasHosepipeBan", "<bool>"]
    serves: ["town supplied|supplies|Serves", "<city>"]
  openings:
    - "{name} was {full} full on {date}."
    - "On {date}, {name} held {stored}, leaving it {full} full."
    - "{name}, which supplies {serves}, was gauged on {date} [as scheduled|by the duty engineer|from the dam wall]."
    - "After a [quiet|difficult|changeable] season, {name} is {full} full."
  sentences:
    - "The reading on {date} showed it {full} full, with {stored} in storage."
    - "It holds {stored}, and storage {change?has risen #|has dropped #} over the month."
    - "Monthly storage {change?gained #|fell #}, with inflow running at {inflow}."
    - "Water is entering at {inflow} and leaving at {outflow}."
    - "Outflow amounts to {outflow}, while the drought status is given as {status}."
    - "Its drought status is listed as {status}, and a hosepipe ban {ban?applies|does not apply}."
    - "There {ban?is a hosepipe ban|is no hosepipe ban}, and the reservoir supplies {serves}."
    - "Customers in {serves}, which it supplies, are asked to use water [wisely|sparingly|responsibly]."
    - "The outflow of {outflow} is [reviewed daily|set by licence|metered continuously]."
    - "[Officially|For now|On paper], the drought status stands at {status}."
    - "[Swimming|Boating|Camping] is not permitted near the [dam|spillway|intake]."
    - "A [silt survey|valve test|safety inspection] is pending."
- name: pollen outlook
  fields:
    area: ["area|region|District", "<city>|<surname> County"]
    day: ["day|outlook_day", "<weekday>|<date>"]
    level: ["pollen level|pollen_level|Overall Pollen", "low|moderate|high|very high|extreme"]
    grass: ["grass pollen|grass_pollen_count", "0|<4-220>"]
    tree: ["tree pollen|tree_pollen_count|Tree Pollen", "<2-600>"]
    weed: ["weed pollen|weedPollen", "0|<2-90>"]
    plants: ["main allergens|main_allergens", "<list:birch,ragweed,nettle,oak,ryegrass,hazel,mugwort>"]
    spores: ["mould spores|mould_spore_level", "scarce|abundant|moderate|increasing|declining"]
    alert: ["asthma alert|asthma_alert|hasAsthmaAlert", "<bool>"]
    best: ["best time outdoors|best_time_outdoors", "early morning|late evening|midday|mid-afternoon|dusk"]
  openings:
    - "Pollen levels in {area} will be {level} on {day}."
    - "{area} can expect {level} pollen on {day}, with a grass pollen count of {grass}."
    - "[Gardeners|Hay fever sufferers|Exam candidates] in {area} face {level} pollen levels."
    - "The pollen outlook for {area} on {day} names {plants} as the main allergens."
  sentences:
    - "On {day}, the overall pollen level should be {level}."
    - "Pollen will be {level} overall, with the grass count at {grass}."
    - "Counts are put at {grass} for grass, {tree} for tree and {weed} for weed pollen."
    - "Weed pollen should register {weed}, and the main allergens are {plants}."
    - "The chief allergens will be {plants}, while mould spores are {spores}."
    - "Mould spores are {spores}, and an asthma alert {alert?has been issued|has not been issued}."
    - "There {alert?is an asthma alert|is no asthma alert}, and the best time to be outdoors is {best}."
    - "For [a walk|exercise|a picnic], the best time outdoors will be {best}."
    - "The tree pollen count is expected to be {tree}, [give or take|the university reports|according to the model]."
    - "Anyone [sensitive|allergic|prone to react] to {plants} should note that they are the main allergens on {day}."
    - "[Sunglasses|Antihistamines|Closed windows] may bring some [relief|comfort|respite]."
    - "The season is [far from over|running late|well advanced]."
- name: beehive check
  fields:
    hive: ["hive|hive_no|Colony ID", "H<1-60>|<A>-<10-99>"]
    apiary: ["apiary|apiary_site|Apiary", "<surname> Farm|<surname> Meadow|the allotments|the school orchard|a rooftop garden"]
    date: ["inspection date|checked_on", "<date>"]
    weight: ["hive weight|hive_weight|Weight", "<18.0-74.0> kg"]
    change: ["weight change|weight_delta|weightChange", "<change> kg"]
    brood: ["brood frames|brood_frames|Frames of Brood", "<2-11>"]
    honey: ["honey frames|honey_frames", "0|<2-18>"]
    queen: ["queen seen|queen_seen|isQueenSeen", "<bool>"]
    temper: ["temperament|temper|Temperament", "calm|defensive|docile|restless|aggressive|nervous"]
    mites: ["mite count|mite_count|Mites", "0|<2-40>"]
    forage: ["forage|forage_plants", "<list:clover,heather,lime,bramble,ivy,oilseed rape>"]
  openings:
    - "Hive {hive} at {apiary} was inspected on {date}."
    - "On {date}, hive {hive} at {apiary} weighed {weight}."
    - "Hive {hive}, kept at {apiary}, houses [a newly caught swarm|an established colony|a recently split colony]."
    - "The bees in hive {hive} were {temper} when opened [briefly|with smoke|for training] on {date}."
  sentences:
    - "The check at {apiary} on {date} put the hive's weight at {weight}."
    - "It weighs {weight}, having {change?gained #|lost #}."
    - "Its weight {change?is up #|is down #}, and brood covers {brood} frames."
    - "The colony has {brood} frames of brood and {honey} of honey."
    - "Honey fills {honey} frames, and the queen {queen?was seen|was not seen}."
    - "The queen {queen?was seen|was not seen}, and the bees were {temper}."
    - "The colony's temperament was {temper}, while the mite count came to {mites}."
    - "The keeper counted {mites} mites and noted the bees foraging on {forage}."
    - "They are working {forage}, and [the entrance is busy|wasps are about|water is close by]."
    - "A mite count of {mites} was [duly|carefully|promptly] entered in the [record book|app|logbook]."
    - "[Encouragingly|For the record|As before], there are {brood} brood frames."
    - "A [feeder|mouse guard|new floor] will be fitted on [Sunday|Saturday|Wednesday]."
    - "The woodwork is [sound|weathered|freshly painted]."
- name: orchard crop outlook
  fields:
    district: ["district|growing_region|Region", "<surname> Valley|the <city> district|<surname> Plain"]
    fruit: ["fruit|crop|Crop", "apple|pear|cherry|plum|apricot|almond"]
    season: ["season|crop_year", "<year>"]
    crop: ["expected crop|expected_production|Crop Estimate", "<1,500-80,000> tonnes"]
    change: ["crop change|production_change|Change in Crop", "<change>%"]
    area: ["bearing area|bearing_area", "<200-990> hectares|<1,000-9,000> acres"]
    quality: ["fruit quality|quality_outlook|Quality", "excellent|variable|good|fair|below average"]
    threat: ["main threat|main_risk|Key Risk", "late frost|hail|a labour shortage|fire blight|drought|fruit fly"]
    start: ["harvest start|harvest_start_month", "<month>"]
    irrigated: ["irrigated|is_irrigated|Irrigated", "<bool>"]
  openings:
    - "Growers in {district} expect a {fruit} crop of {crop} in {season}."
    - "This outlook covers the {season} {fruit} crop in {district}."
    - "The {fruit} harvest in {district} should begin in {start}, [the cooperative says|a survey suggests|packers believe]."
    - "[Preliminary|Independent|Revised] estimates put the {fruit} crop in {district} at {crop}."
  sentences:
    - "The {fruit} crop for {season} is estimated at {crop}."
    - "Production should come to {crop}, {change?a rise of #|a fall of #}."
    - "The crop is set to {change?grow by #|shrink by #}, from a bearing area of {area}."
    - "Orchards in bearing cover {area}, and fruit quality looks {quality}."
    - "Quality is expected to be {quality}, with {threat} the main threat."
    - "The main risk is {threat}, and picking starts in {start}."
    - "Harvesting gets under way in {start}, and the orchards {irrigated?are irrigated|are not irrigated}."
    - "The land {irrigated?is irrigated|is not irrigated}, and most holdings are [family-run|small|long established]."
    - "For {season}, growers are [chiefly|understandably|increasingly] concerned about {threat}."
    - "[Exporters|Processors|Supermarkets] have been told to expect {quality} fruit quality."
    - "Much depends on [pollination|the coming weeks|storage capacity]."
    - "[Contracts|Prices|Picking rates] have yet to be [agreed|announced|settled]."
- name: car park occupancy
  fields:
    park: ["car park|facility|Car Park Name", "<surname> Street Car Park|<city> Park and Ride|<brand> Multi-Storey"]
    date: ["date|snapshot_date", "<date>"]
    time: ["time|reading_time|As At", "<time>"]
    occupied: ["spaces occupied|occupied_spaces|Occupied", "<60-780>"]
    free: ["spaces available|available_spaces|spacesAvailable", "0|<2-240>"]
    chargers: ["chargers in use|chargers_in_use", "0|<2-16>"]
    queue: ["entry queue|entry_wait|Wait to Enter", "<2-25> minutes|<20-90> seconds"]
    trend: ["occupancy trend|occupancy_trend|Trend", "rising|falling|steady|levelling off|fluctuating"]
    rate: ["hourly rate|hourly_rate", "<cur><1.20-5.80>"]
    staffed: ["staffed|is_staffed|Staffed", "<bool>"]
  openings:
    - "At {time} on {date}, {park} had {occupied} spaces occupied."
    - "Occupancy at {park} was recorded on {date} at {time}."
    - "[Shoppers|Theatregoers|Commuters] arriving at {park} at {time} found {free} spaces available."
    - "{park} showed {occupied} spaces occupied and {free} available on {date}."
  sentences:
    - "The snapshot was taken at {time} on {date}."
    - "By {time}, drivers had filled {occupied} spaces, leaving {free} available."
    - "There were {free} spaces available and {chargers} chargers in use."
    - "With {chargers} chargers in use, the site had a wait to enter of {queue}."
    - "Drivers queued for {queue} to get in, and occupancy was {trend}."
    - "Occupancy is {trend}, while parking costs {rate} an hour."
    - "The hourly rate is {rate}, and the site {staffed?is staffed|is not staffed}."
    - "The car park {staffed?is staffed|is not staffed}, and payment is [contactless|by app|taken on exit]."
    - "The count of {occupied} occupied spaces [includes|excludes|takes no account of] [permit holders|motorcycles|staff cars]."
    - "[Meanwhile|On the whole|By all indications], occupancy was {trend}."
    - "The [roof level|basement|east ramp] is closed for [repainting|cleaning|repairs]."
    - "Vehicles are left [at the owner's risk|under camera surveillance|subject to the posted terms]."
- name: groundwater borehole
  fields:
    well: ["borehole|well_id|Borehole Ref", "BH-<100-999>|<A><A><10-99>/<1-9>"]
    aquifer: ["aquifer|aquifer_type", "chalk|sandstone|limestone|gravel|basalt"]
    date: ["date measured|dip_date|Date", "<date>"]
    depth: ["depth to water|depth_to_water|depthToWater", "<1.5-68.0> m"]
    anomaly: ["level relative to average|level_vs_average", "-<0.2-4.5> m|<0.1-3.0> m"]
    change: ["water level change|level_delta", "<change> cm"]
    nitrate: ["nitrate|nitrate_concentration|Nitrate", "<0.5-62.0> mg/L"]
    look: ["sample appearance|appearance", "clear|cloudy|rust-coloured|silty|slightly turbid"]
    potable: ["potable|is_potable|Potable", "<bool>"]
    land: ["surrounding land use|land_use", "pasture|arable farming|a golf course|woodland|an industrial estate|housing"]
  openings:
    - "Borehole {well}, sunk into a {aquifer} aquifer, was measured on {date}."
    - "On {date}, water in borehole {well} lay at a depth of {depth}."
    - "Borehole {well} is a [long-standing|newly drilled|privately owned] monitoring point in a {aquifer} aquifer."
    - "Technicians visiting borehole {well} on {date} found [the cap intact|the track overgrown|the logger working]."
  sentences:
    - "The {aquifer} aquifer was dipped on {date}, when the depth to water was {depth}."
    - "Water was met at a depth of {depth}, and its level relative to average was {anomaly}."
    - "Relative to average the level reads {anomaly}, having {change?risen by #|fallen by #}."
    - "The water level {change?rose #|dropped #}, while nitrate measured {nitrate}."
    - "The sample contained {nitrate} of nitrate and appeared {look}."
    - "The sample looked {look}, and the water {potable?is potable|is not potable}."
    - "The water {potable?is classed as potable|is not classed as potable}, and the surrounding land is used for {land}."
    - "The land around it is given over to {land}, and access is [by arrangement|on foot|restricted]."
    - "An [accredited|external|in-house] laboratory reported nitrate at {nitrate}."
    - "Water drawn from the {aquifer} was {look} [on arrival|after purging|to the eye]."
    - "[Recharge|Abstraction|Salinity] is tracked [separately|seasonally|by the agency]."
    - "The [pump|casing|sensor] is due for replacement."
- name: border crossing queue
  fields:
    post: ["crossing|border_post|Crossing Point", "<surname> Bridge|<city> Gate|<surname> Pass"]
    toward: ["heading to|destination_country|Into", "<country>"]
    date: ["date|report_date", "<date>"]
    car: ["car wait|car_wait_time|Wait (cars)", "<5-95> minutes"]
    coach: ["coach wait|coach_wait_time|Wait (coaches)", "<10-120> minutes"]
    freight: ["freight wait|freightWait|Wait (freight)", "<2-19> hours|<20-90> minutes"]
    lanes: ["lanes open|lanes_open", "<2-12>"]
    queue: ["queue length|queue_length|Tailback", "<0.3-14.0> km|<100-900> metres"]
    reason: ["reason for delay|delay_reason", "extra document checks|holiday traffic|a staff shortage|resurfacing|a broken-down lorry|livestock inspections"]
    fast: ["fast track|fast_track|hasFastTrack", "<bool>"]
  openings:
    - "Cars crossing into {toward} at {post} on {date} waited {car}."
    - "This update covers traffic entering {toward} at {post} on {date}."
    - "[Holidaymakers|Hauliers|Travellers] bound for {toward} met a queue of {queue} at {post}."
    - "Delays at {post} on {date} were put down to {reason}."
  sentences:
    - "On {date}, cars heading into {toward} faced a wait of {car}."
    - "Waits ran to {car} for cars, {coach} for coaches and {freight} for freight."
    - "Coaches were held for {coach}, while freight waited {freight}."
    - "Freight took {freight} to get through, with {lanes} lanes open."
    - "Officers had {lanes} lanes open, and the queue stretched for {queue}."
    - "A tailback of {queue} built up as a result of {reason}."
    - "The delay stems from {reason}, and the crossing {fast?has a fast track|has no fast track}."
    - "There {fast?is a fast track|is no fast track}, and [passports|permits|customs forms] should be kept [ready|to hand|within reach]."
    - "Coach passengers waited {coach}, [mostly on board|patiently|according to drivers]."
    - "The post is running {lanes} lanes [around the clock|until further notice|for the moment]."
    - "[Drinking water|Fuel|Shade] is in short supply on the approach."
    - "Queues are expected to [ease|lengthen|persist] on [Sunday|Friday|Monday]."
- name: ice rink surface reading
  fields:
    rink: ["rink|venue|Rink Name", "<city> Ice Arena|<surname> Rink|<brand> Ice Centre"]
    date: ["date|reading_date", "<date>"]
    by: ["checked by|checked_by|Technician", "<person>"]
    ice: ["ice temperature|ice_temp|Ice Surface Temp", "-<2.0-7.5> °C"]
    brine: ["brine temperature|brine_temp|brineTemp", "-<8.0-13.0> °C"]
    air: ["air temperature|air_temp", "<4-14> °C|0 °C"]
    thick: ["ice thickness|thickness", "<24-48> mm|<1.1-1.9> inches"]
    state: ["surface condition|surface_state|Condition", "smooth|rutted|soft|brittle|frosted|fast"]
    resurfaced: ["resurfaced|was_resurfaced|Resurfaced", "<bool>"]
    next: ["next session|next_session", "public skating|a curling match|figure skating practice|a beginners' class|speed skating|an ice disco"]
  openings:
    - "The ice at {rink} was checked by {by} on {date}."
    - "On {date}, {by} recorded an ice temperature of {ice} at {rink}."
    - "{rink} has {state} ice [this morning|for the weekend|after the refit]."
    - "Readings at {rink} were taken on {date} [before opening|as required|with a new probe]."
  sentences:
    - "{by} carried out the check on {date} and found the ice at {ice}."
    - "The ice was at {ice}, the brine at {brine} and the air at {air}."
    - "Brine was circulating at {brine}, while the air temperature read {air}."
    - "With the air at {air}, the sheet measured {thick} thick."
    - "The ice is {thick} thick, and its surface is {state}."
    - "The surface was {state}, and the rink {resurfaced?had been resurfaced|had not been resurfaced}."
    - "The ice {resurfaced?has been resurfaced|has not been resurfaced}, and the next session is {next}."
    - "Next on the ice is {next}, for which [booking is essential|gloves are advised|spectators are welcome]."
    - "{by}, who took the readings, also [inspected|tightened|wiped down] the [barriers|gates|rails]."
    - "The ice temperature held [steadily|evenly|overnight] at {ice}."
    - "The [compressor|dehumidifier|chiller] is running [normally|quietly|at reduced load]."
    - "The markings will be repainted on [Monday|Tuesday|Thursday]."
- name: bathing water sample
  fields:
    site: ["bathing site|site_name|Sampling Point", "<surname> Lido|<city> Beach|Lake <surname>"]
    date: ["sample date|sampled_on|Date", "<date>"]
    grade: ["water quality|water_quality_class|Water Quality", "excellent|good|sufficient|poor|borderline"]
    coli: ["E. coli|e_coli_count", "<10-900> cfu/dL"]
    entero: ["enterococci|enterococci_count", "<5-400> cfu/dL"]
    temp: ["water temperature|water_temp|waterTemp", "<8.0-24.0> °C"]
    clarity: ["visibility|underwater_visibility", "<0.3-6.0> m"]
    litter: ["litter found|litter_type", "plastic bottles|fishing line|a discarded net|cigarette ends|broken glass|an old tyre"]
    algae: ["algae present|algae_present|isAlgaePresent", "<bool>"]
    bathers: ["bathers counted|bather_count", "0|<2-180>"]
  openings:
    - "Water sampled at {site} on {date} was rated {grade}."
    - "On {date}, {site} had {grade} water quality and an E. coli count of {coli}."
    - "[Volunteers|Inspectors|Students] tested the water at {site} on {date}."
    - "Water quality at {site} is {grade} [as the season opens|on the latest evidence|ahead of the gala]."
  sentences:
    - "The sample taken on {date} showed {grade} water quality."
    - "Quality was classed as {grade}, with E. coli at {coli}."
    - "The laboratory found {coli} of E. coli and {entero} of enterococci."
    - "Enterococci measured {entero}, while the water temperature was {temp}."
    - "The water was {temp}, with visibility of {clarity}."
    - "Visibility extended to {clarity}, and the litter found consisted of {litter}."
    - "The sampler came across {litter}, and algae {algae?were present|were not present}."
    - "Algae {algae?were present|were not present}, and {bathers} bathers were counted."
    - "A [brief|midday|shoreline] count found {bathers} bathers."
    - "With the water at {temp}, [wetsuits are optional|the usual advice applies|swimmers should know their limits]."
    - "The site will be [retested|revisited|inspected] on [Monday|Wednesday|Friday]."
    - "Results are displayed [at the entrance|online|on the noticeboard]."
