- name: lab experiment
  fields:
    id: ["experiment|experiment_id|runId", "EXP-<100-999>|<A><10-99>-<A>"]
    who: ["researcher|run_by", "<person>"]
    cat: ["catalyst|catalyst_used", "palladium|nickel|copper oxide|platinum|zeolite"]
    t: ["temperature|reaction_temp", "<20-240> °C|-<5-78> °C"]
    dur: ["duration|Reaction Time", "<2-48> hours|<10-90> minutes"]
    y: ["yield|product_yield", "<12.0-98.0>%"]
    n: ["samples|sample_count", "<3-60>"]
    rep: ["replicated|is_replicated", "<bool>"]
    chg: ["mass change|mass_delta", "<change> mg"]
  openings:
    - "Experiment {id} gave a yield of {y} with {cat} as the catalyst."
    - "{who} ran experiment {id} on {n} samples."
    - "Experiment {id} was carried out at {t} under [nitrogen|vacuum]."
    - "In experiment {id}, the reaction ran for {dur} at {t}."
  sentences:
    - "The reaction was held at {t} for {dur}."
    - "The yield came to {y}, and the result {rep?has been replicated|has not been replicated}."
    - "Across {n} samples, mass {chg?increased by #|decreased by #}."
    - "{who} used {cat} as the catalyst."
    - "After {dur} of [continuous|gentle] stirring, the yield reached {y}."
    - "The {n} samples were [weighed|labelled] by the researcher, {who}."
    - "With a {cat} catalyst at {t}, the run produced a yield of {y}."
    - "Mass {chg?rose #|fell #} over {dur}."
    - "The work, led by {who}, {rep?was replicated|was not replicated}."
    - "All [instruments|balances] were [calibrated] beforehand."
    - "The findings await [peer review|further analysis]."
- name: river gauge
  fields:
    g: ["gauge|station_name|Station", "<surname> Bridge|<surname> Weir"]
    r: ["river|watercourse", "River <brand>"]
    lv: ["level|water_level", "<0.80-3.90> m"]
    fl: ["flow|flowRate", "<2.0-480.0> m³/s"]
    mn: ["record low|lowest_level", "<0.05-0.70> m"]
    mx: ["record high|highest_level", "<4.00-8.00> m"]
    chg: ["level change|level_delta", "<change> cm"]
    t: ["reading time|read_at", "<time>"]
    w: ["flood warning|has_flood_warning", "<bool>"]
    q: ["water quality|Water Quality", "good|poor|moderate|fair|excellent"]
  openings:
    - "The {r} stood at {lv} at the {g} gauge."
    - "At {t}, the gauge at {g} recorded a flow of {fl}."
    - "The [automatic|solar-powered] gauge at {g} monitors the {r}."
    - "The {g} gauge showed a level of {lv} at {t}."
  sentences:
    - "Recorded levels range from a low of {mn} to a high of {mx}."
    - "The level {chg?has risen #|has dropped #}, and {w?a flood warning is in force|no flood warning is in force}."
    - "The river was flowing at {fl}, with water quality rated {q}."
    - "The level of {lv} compares with a record high of {mx}."
    - "The reading was taken [manually|remotely] at {t}."
    - "The record low of {mn} was set during [a drought|a dry summer]."
    - "Water quality on the {r} is {q}."
    - "The water {chg?rose by #|fell by #} to a level of {lv}, while the flow measured {fl}."
    - "As of {t}, there {w?is a flood warning|is no flood warning}."
    - "Readings may be affected by [debris|weed growth|ice]."
    - "The [towpath|ford] [downstream|upstream] remains open."
- name: satellite
  fields:
    s: ["satellite|spacecraft_name", "<brand>-<2-9>|<brand>Sat"]
    op: ["operator|operated_by", "<company>"]
    d: ["launch date|launched", "<date>"]
    m: ["mass|launchMass", "<40-6,000> kg"]
    pe: ["perigee|perigee_alt", "<300-600> km"]
    ap: ["apogee|apogee_alt", "<620-2,000> km"]
    pur: ["purpose|Mission Type", "earth observation|navigation|communications|ocean monitoring|climate research"]
    per: ["orbital period|orbit_period", "<90-127> minutes"]
    pr: ["propulsion|has_propulsion", "<bool>"]
  openings:
    - "{s}, a satellite operated by {op}, was launched on {d}."
    - "{s} is a {m} satellite built for {pur}."
    - "{op} operates {s} from a [polar|sun-synchronous] orbit."
    - "{s} completes an orbit every {per}."
  sentences:
    - "Its orbit has a perigee of {pe} and an apogee of {ap}."
    - "The spacecraft has a mass of {m} and {pr?carries propulsion|carries no propulsion}."
    - "{op} uses it for {pur}."
    - "Each orbit takes {per} and reaches {ap} at apogee."
    - "It lifted off on {d} after [a short delay|months of testing]."
    - "Launched on {d}, the {m} craft is devoted to {pur}."
    - "It {pr?has propulsion|has no propulsion} and dips to {pe} at perigee."
    - "Its operator, {op}, describes it as [fully operational|healthy]."
    - "With a period of {per}, it travels between a {pe} perigee and a {ap} apogee."
    - "Its data are [freely available|encrypted]."
    - "The [solar panels|antennas] deployed [correctly|as planned]."
- name: bird species
  fields:
    s: ["species|common_name", "<surname>'s warbler|<surname>'s petrel|<surname>'s finch"]
    hab: ["habitat|main_habitat", "reed beds|upland forest|salt marshes|dry scrub|rocky islands|grassland"]
    w: ["wingspan|Wing Span", "<14-110> cm"]
    diet: ["diet|feeds_on", "<list:insects,seeds,berries,small fish,worms>"]
    pop: ["population|population_size", "<300-90,000>"]
    chg: ["population change|populationGrowth", "<change>%"]
    st: ["conservation status|conservation_status", "vulnerable|endangered|near threatened|critically endangered|secure"]
    mig: ["migratory|is_migratory", "<bool>"]
    egg: ["clutch size|eggs_per_clutch", "<2-8>"]
  openings:
    - "{s} lives in {hab} and feeds on {diet}."
    - "{s}, with a population of {pop}, is classed as {st}."
    - "{s} is a [shy|nocturnal] bird with a wingspan of {w}."
    - "{s} is a bird of {hab}."
  sentences:
    - "The population {chg?has grown by #|has declined by #} and now numbers {pop}."
    - "It has a wingspan of {w} and {mig?is migratory|is not migratory}."
    - "The species lays a clutch of {egg} eggs."
    - "Listed as {st}, it depends on {hab}."
    - "It forages [mainly at dusk|in flocks] for {diet}."
    - "A [recent|national] census put the population at {pop}."
    - "Its diet consists of {diet}, and a clutch holds {egg} eggs."
    - "The bird is considered {st}, and its population {chg?is up #|is down #}."
    - "The species, which {mig?is migratory|is not migratory}, inhabits {hab}."
    - "[Habitat loss|Predation] is the main [threat|concern]."
    - "It is [protected by law|rarely photographed]."
- name: material datasheet
  fields:
    m: ["material|grade_name", "<brand> <100-900>|<brand>-<A>"]
    ty: ["type|material_class", "aluminium alloy|ceramic|thermoplastic|epoxy composite|stainless steel"]
    den: ["density|Density", "<0.90-8.90> g/cm³"]
    ts: ["tensile strength|tensileStrength", "<40-1,400> MPa"]
    lo: ["min service temp|min_service_temperature", "-<20-190> °C"]
    hi: ["max service temp|max_service_temperature", "<90-900> °C"]
    cor: ["corrosion resistance|corrosion_resistance", "high|low|moderate|excellent|limited"]
    rec: ["recyclable|is_recyclable", "<bool>"]
    use: ["applications|typical_uses", "<list:bearings,pipework,housings,fasteners,valve seats>"]
  openings:
    - "{m} is a {ty} used in {use}."
    - "{m} combines a tensile strength of {ts} with a density of {den}."
    - "{m}, a [newly certified|general-purpose] {ty}, offers {cor} corrosion resistance."
    - "{m} can serve at temperatures of up to {hi}."
  sentences:
    - "Its service temperature extends from {lo} to {hi}."
    - "The material has {cor} corrosion resistance and {rec?is recyclable|is not recyclable}."
    - "Applications include {use}."
    - "When [dry|tested at room temperature], it shows a tensile strength of {ts}."
    - "This {ty} has a density of {den}."
    - "It remains serviceable down to {lo}, and its corrosion resistance is {cor}."
    - "With a tensile strength of {ts}, it is [commonly|widely] used for {use}."
    - "It {rec?is recyclable|is not recyclable}, and its density is {den}."
    - "Service above {hi}, its maximum temperature, is [not recommended|to be avoided]."
    - "It is supplied as [sheet|rod] or [tube|plate]."
    - "Values are [typical|indicative] and vary by [batch|thickness]."
- name: opinion survey
  fields:
    s: ["survey|survey_name|Poll", "<city> Residents Survey|<brand> Opinion Poll"]
    top: ["topic|subject", "a congestion charge|longer library hours|a new tram line|school uniforms|wind farms"]
    n: ["respondents|sample_size", "<400-12,000>"]
    f: ["in favour|pct_for|Support", "<20-49>%"]
    a: ["against|pct_against|Opposed", "<15-40>%"]
    u: ["undecided|pctUndecided", "<3-11>%"]
    moe: ["margin of error|margin_of_error", "<1.0-4.9> points"]
    by: ["pollster|conducted_by", "<company>"]
    w: ["weighted|is_weighted", "<bool>"]
    chg: ["support change|support_delta", "<change> points"]
  openings:
    - "The {s} asked {n} respondents about {top}."
    - "The {s} found {f} in favour of {top} and {a} against."
    - "{by} conducted the {s} [by telephone|online|face to face]."
    - "The {s}, carried out by {by}, drew {n} respondents."
  sentences:
    - "In all, {f} were in favour, {a} were against and {u} were undecided."
    - "The results {w?are weighted|are not weighted} and carry a margin of error of {moe}."
    - "Support {chg?rose #|slipped #}, leaving {f} in favour."
    - "Of the {n} respondents, {u} were undecided."
    - "{by} put the questions on {top}."
    - "Opposition stood at {a} among [adults|registered voters]."
    - "The [randomly selected|anonymous] sample of {n} gives a margin of error of {moe}."
    - "While {u} remained undecided, support {chg?grew by #|fell by #}."
    - "The pollster was {by}, and the data {w?were weighted|were not weighted}."
    - "Percentages have been [rounded|adjusted]."
    - "The [full tables|questions] will be published on [Tuesday|Friday]."
- name: earthquake
  fields:
    id: ["event|event_id|quakeId", "EQ<10000-99999>"]
    mag: ["magnitude|mag", "<2.5-7.6>"]
    dep: ["depth|focal_depth", "<3-220> km"]
    c: ["nearest city|nearest_city", "<city>"]
    d: ["date|event_date", "<date>"]
    t: ["time|Local Time", "<time>"]
    aft: ["aftershocks|aftershock_count", "<2-140>|0"]
    sh: ["shaking|shaking_intensity", "weak|light|moderate|strong|severe"]
    ts: ["tsunami alert|tsunamiAlert", "<bool>"]
    inj: ["injuries|reported_injuries", "<2-80>|0"]
  openings:
    - "Earthquake {id}, of magnitude {mag}, struck near {c} on {d}."
    - "Event {id} occurred at {t} at a depth of {dep}."
    - "An [offshore|inland] earthquake, logged as {id}, measured magnitude {mag}."
    - "Earthquake {id} caused {sh} shaking near {c}."
  sentences:
    - "The magnitude {mag} tremor originated at a depth of {dep}."
    - "It struck at {t} on {d}."
    - "Shaking was {sh}, and {ts?a tsunami alert was issued|no tsunami alert was issued}."
    - "There were {inj} injuries and {aft} aftershocks."
    - "Instruments have [since|so far] detected {aft} aftershocks."
    - "[Officials|Hospitals] reported {inj} injuries after the {sh} shaking."
    - "The nearest city to the quake, which was {dep} deep, is {c}."
    - "The quake on {d} {ts?triggered a tsunami alert|did not trigger a tsunami alert}."
    - "A [preliminary|revised] reading puts the magnitude at {mag} and the time at {t}."
    - "Engineers are [inspecting|checking] [bridges|dams|schools]."
    - "Residents are advised to [stay alert|avoid damaged buildings]."
- name: tablet device
  fields:
    d: ["model|device_name|Product", "<brand> Tab <5-14>|<brand> Slate"]
    mk: ["manufacturer|made_by", "<company>"]
    scr: ["screen size|display", "<7.0-13.9> inches"]
    bat: ["battery life|batteryLife", "<6-22> hours"]
    sto: ["storage|storage_capacity", "64 GB|128 GB|256 GB|512 GB|1 TB"]
    w: ["weight|Weight", "<280-790> g"]
    p: ["price|list_price", "<cur><99-1,400>"]
    sty: ["stylus|has_stylus", "<bool>"]
    wp: ["waterproof|isWaterproof", "<bool>"]
    col: ["colour|finish", "<colour>"]
  openings:
    - "The {d} from {mk} is priced at {p}."
    - "The {d} has a screen measuring {scr} and {sto} of storage."
    - "{mk} has [announced|released] the {d}, a tablet aimed at [students|designers]."
    - "Weighing {w}, the {d} runs for {bat} on its battery."
  sentences:
    - "The battery lasts {bat}, and the screen measures {scr}."
    - "It {sty?comes with a stylus|comes without a stylus} and {wp?is waterproof|is not waterproof}."
    - "For {p}, buyers get {sto} of storage."
    - "Finished in {col}, it weighs {w}."
    - "{mk} quotes a battery life of {bat} in [normal use|video playback]."
    - "Its {sto} of storage is [expandable|fixed]."
    - "The tablet sells for {p} in {col} and {sty?includes a stylus|does not include a stylus}."
    - "A display of {scr} sits in an [aluminium|all-plastic] body weighing {w}."
    - "Made by {mk}, the device {wp?is waterproof|is not waterproof}."
    - "The [charger|keyboard] is [sold separately|optional]."
    - "Updates are installed [automatically|overnight]."
- name: mobile app
  fields:
    a: ["app|app_name|Title", "<brand>|<brand> Go"]
    dev: ["developer|published_by", "<company>"]
    cat: ["category|appCategory", "productivity|education|travel|fitness|photography|accounting"]
    v: ["version|latest_version", "<1-9>.<0-9>.<0-20>"]
    dl: ["downloads|total_downloads", "<2,000-900,000>"]
    r: ["rating|avg_rating", "<2.1-4.9>"]
    rev: ["reviews|review_count", "<20-9,000>"]
    ads: ["ads|has_ads", "<bool>"]
    offline: ["offline mode|hasOfflineMode", "<bool>"]
    gr: ["user growth|user_change", "<change>%"]
  openings:
    - "{a} is a {cat} app from {dev}."
    - "{a} has been downloaded {dl} times and holds a rating of {r}."
    - "Version {v} of {a} is [now available|in beta|rolling out]."
    - "{dev} publishes {a}, currently at version {v}."
  sentences:
    - "Users rate it {r} across {rev} reviews."
    - "It {ads?shows ads|shows no ads} and {offline?has an offline mode|has no offline mode}."
    - "Downloads total {dl}, while user numbers {gr?have grown #|have fallen #}."
    - "Version {v} [fixes|addresses] [a login bug|slow loading]."
    - "Listed under {cat}, it has attracted {rev} reviews."
    - "The developer, {dev}, has seen user numbers {gr?climb by #|drop by #}."
    - "The app has {dl} downloads [worldwide|to date], {rev} reviews and a rating of {r}."
    - "Version {v} {offline?includes an offline mode|does not include an offline mode}."
    - "This [free|subscription-based] {cat} app {ads?contains ads|does not contain ads}."
    - "[An account is required|Registration is optional]."
    - "A [redesign|desktop edition] is [planned|in development]."
- name: website traffic
  fields:
    s: ["site|website_name", "<brand> Online|<brand> Daily"]
    m: ["month|reporting_month", "<month>"]
    v: ["visitors|unique_visitors", "<2,000-90,000>"]
    pv: ["page views|pageViews", "<100,000-900,000>"]
    b: ["bounce rate|bounce_rate", "<18.0-79.0>%"]
    src: ["top source|Top Traffic Source", "organic search|social media|email|paid advertising|referral links"]
    ld: ["load time|avg_load_time", "<0.4-6.5> seconds|<200-950> ms"]
    chg: ["traffic change|traffic_growth", "<change>%"]
    mob: ["mobile friendly|is_mobile_friendly", "<bool>"]
  openings:
    - "{s} received {v} visitors in {m}."
    - "In {m}, {s} served {pv} page views to {v} visitors."
    - "Traffic to {s} {chg?rose #|fell #} following [a relaunch|a change of domain]."
    - "{s} counts {src} as its top source of traffic."
  sentences:
    - "Its {v} visitors generated {pv} page views."
    - "Pages loaded in {ld}, and the bounce rate was {b}."
    - "Traffic {chg?increased by #|decreased by #}, with {src} the top source."
    - "The site {mob?is mobile friendly|is not mobile friendly} and loads in {ld}."
    - "The bounce rate for {m} came to {b}."
    - "Excluding [bots|internal traffic], page views totalled {pv}."
    - "The top source was [again|once more] {src}."
    - "A bounce rate of {b} was recorded on the site, which {mob?is mobile friendly|is not mobile friendly}."
    - "The load time of {ld} is [under review|being monitored]."
    - "Tracking depends on [cookie consent|server logs]."
    - "The [archive|checkout] is being [rebuilt|migrated]."
- name: cold store
  fields:
    u: ["unit|chamber_id|Cold Room", "CR-<10-99>|<A><100-499>"]
    c: ["contents|stored_goods", "frozen fish|ice cream|tissue samples|frozen peas|poultry|seed stocks"]
    sp: ["set point|setpoint|targetTemp", "-<19-24> °C"]
    mn: ["min temperature|min_temp", "-<25.0-31.0> °C"]
    mx: ["max temperature|max_temp", "-<9.0-18.0> °C"]
    h: ["humidity|relative_humidity", "<40-95>%"]
    al: ["alarms|alarm_count", "<2-9>|0"]
    door: ["door openings|doorOpenings", "<2-120>"]
    bk: ["backup power|has_backup_power", "<bool>"]
    ins: ["inspector|checked_by", "<person>"]
  openings:
    - "Unit {u} holds {c} at a set point of {sp}."
    - "Temperatures in unit {u} ranged from {mn} to {mx}."
    - "{ins} checked unit {u} during [a routine round|the night shift]."
    - "Unit {u}, which stores {c}, logged {al} alarms."
  sentences:
    - "Against a set point of {sp}, it recorded a minimum of {mn} and a maximum of {mx}."
    - "The log shows {door} door openings and {al} alarms."
    - "Humidity stood at {h}, and the unit {bk?has backup power|has no backup power}."
    - "The temperature peaked at {mx} during [defrosting|loading]."
    - "The chamber, checked by {ins}, contains {c}."
    - "The door was opened {door} times, while humidity measured {h}."
    - "The temperature fell as low as {mn} [overnight|on Sunday]."
    - "It is set to {sp} and {bk?is connected to backup power|is not connected to backup power}."
    - "Inspector {ins} noted {al} alarms."
    - "The [door seal|compressor] is [due for service|to be replaced]."
    - "[Protective clothing must be worn|Access is restricted] inside."
- name: observatory telescope
  fields:
    t: ["telescope|instrument_name", "<surname> Telescope|<brand> Reflector"]
    c: ["country|host_country", "<country>"]
    ap: ["aperture|mirror_aperture", "<0.8-10.4> m"]
    alt: ["altitude|site_elevation", "<400-5,000> m"]
    y: ["commissioned|year_commissioned", "<year>"]
    n: ["clear nights per year|annual_clear_nights", "<90-330>"]
    tg: ["targets|Research Targets", "<list:comets,exoplanets,quasars,variable stars,asteroids>"]
    ao: ["adaptive optics|hasAdaptiveOptics", "<bool>"]
    st: ["status|operating_status", "operational|under repair|mothballed|being upgraded|in testing"]
  openings:
    - "The {t} in {c} has an aperture of {ap}."
    - "Commissioned in {y}, the {t} studies {tg}."
    - "The {t} stands at an altitude of {alt} on a [remote|volcanic] summit."
    - "The {t}, located in {c}, is {st}."
  sentences:
    - "At an altitude of {alt}, the site has {n} clear nights a year."
    - "It has a {ap} aperture and {ao?uses adaptive optics|does not use adaptive optics}."
    - "Astronomers point it at {tg}."
    - "The instrument was commissioned in {y} and is currently {st}."
    - "The site in {c} offers {n} clear nights in a [typical|normal] year."
    - "Its {ap} aperture is used [chiefly|largely] to observe {tg}."
    - "The telescope is {st}, and it {ao?has adaptive optics|has no adaptive optics}."
    - "It entered service in {y}, at an elevation of {alt}."
    - "The facility in {c} is [jointly|privately] funded."
    - "Observing time is [oversubscribed|allocated by committee]."
    - "The [dome|control room] is [closed to visitors|run remotely]."
- name: soil sample
  fields:
    id: ["sample|sample_id|Sample Ref", "S-<1000-9999>"]
    site: ["site|field_site", "<surname> Meadow|<surname> Farm"]
    dep: ["depth|sampling_depth", "<5-120> cm"]
    ph: ["pH|soil_ph", "<4.2-8.6>"]
    tx: ["texture|soilTexture", "sandy loam|clay|silt|peat|loamy sand|silty clay"]
    om: ["organic matter|organic_matter", "<0.8-18.0>%"]
    mo: ["moisture|Moisture Content", "<6-48>%"]
    con: ["contaminated|is_contaminated", "<bool>"]
    d: ["collected|collection_date", "<date>"]
  openings:
    - "Sample {id} was collected at {site} on {d}."
    - "Taken from a depth of {dep}, sample {id} has a pH of {ph}."
    - "Sample {id} consists of [compacted|stony] {tx}."
    - "Sample {id} from {site} contains {om} organic matter."
  sentences:
    - "Analysis found {om} organic matter and {mo} moisture."
    - "The soil is {tx} with a pH of {ph}."
    - "It was collected on {d} from a depth of {dep}."
    - "The material from {site} {con?is contaminated|is not contaminated}."
    - "Moisture measured {mo} before [drying|sieving]."
    - "The pH is {ph}, organic matter makes up {om} and moisture accounts for {mo}."
    - "[An auger|A hand corer] was used to reach the sampling depth of {dep} at {site}."
    - "Classed as {tx}, it {con?was found to be contaminated|was not found to be contaminated}."
    - "The core was collected on {d} and [refrigerated|sealed] [immediately|on site]."
    - "[Retesting|Liming] is recommended before [planting|the spring]."
    - "The remainder has been [archived|discarded]."
- name: machine learning run
  fields:
    r: ["run|run_name|jobId", "run-<100-999>|<brand>-v<2-9>"]
    task: ["task|Task Type", "image classification|speech recognition|spam detection|entity tagging|topic labelling"]
    ep: ["epochs|num_epochs", "<3-200>"]
    tr: ["training loss|train_loss", "<0.05-0.90>"]
    vl: ["validation loss|val_loss", "<0.20-1.60>"]
    acc: ["accuracy|testAccuracy", "<61.0-99.0>%"]
    chg: ["accuracy change|accuracy_delta", "<change> points"]
    dur: ["runtime|wall_time", "<2-70> hours|<12-95> minutes"]
    cv: ["converged|has_converged", "<bool>"]
  openings:
    - "Run {r} reached an accuracy of {acc} on {task}."
    - "The job {r} completed {ep} epochs in {dur}."
    - "The job {r} trained a [compact|baseline] model for {task}."
    - "After {ep} epochs, {r} scored {acc} for accuracy."
  sentences:
    - "Training loss ended at {tr}, against a validation loss of {vl}."
    - "Accuracy {chg?improved by #|dropped by #} to {acc}."
    - "The model {cv?converged|had not converged} after {ep} epochs."
    - "The {task} job took {dur} to run."
    - "On [held-out|shuffled] data, validation loss was {vl}."
    - "It ran for {dur} on [a shared cluster|a workstation] and {cv?converged|has not converged}."
    - "Over {ep} epochs, it arrived at a training loss of {tr} and an accuracy of {acc}."
    - "On {task}, accuracy {chg?is up #|is down #}."
    - "Training loss settled [gradually|quickly] at {tr}."
    - "[Checkpoints|Logs] were [saved|uploaded] throughout."
    - "The result has yet to be [reproduced|audited]."
- name: air quality monitor
  fields:
    s: ["station|monitor_name", "<surname> Road|<city> Central"]
    d: ["date|sample_date", "<date>"]
    oz: ["ozone|ozone_level", "<10-160> ppb"]
    pm: ["particulates|particulate_matter", "<3-140> µg/m³"]
    ix: ["air quality index|airQualityIndex", "<12-220>"]
    risk: ["health risk|health_risk", "low|moderate|high|very high|negligible"]
    ex: ["exceedances|limit_exceedances", "<2-30>|0"]
    src: ["main source|Main Pollution Source", "road traffic|wood burning|shipping|a cement works|construction dust"]
    cal: ["calibrated|is_calibrated", "<bool>"]
  openings:
    - "The {s} station recorded an air quality index of {ix} on {d}."
    - "Particulates at the {s} monitor measured {pm}."
    - "The [roadside|rooftop] monitor at {s} indicates a {risk} health risk."
    - "On {d}, ozone at the {s} station reached {oz}."
  sentences:
    - "Ozone measured {oz} and particulates {pm}."
    - "The air quality index stood at {ix}, and the health risk was {risk}."
    - "The station logged {ex} exceedances, with {src} named as the main source."
    - "The instrument {cal?is calibrated|is not calibrated}."
    - "The main source of pollution is [thought|believed] to be {src}."
    - "In [still|humid] air, particulates reached {pm}."
    - "There were {ex} exceedances on {d}."
    - "The monitor, which {cal?was calibrated|was not calibrated}, put ozone at {oz} and the air quality index at {ix}."
    - "The health risk is rated {risk} for [children|people with asthma]."
    - "The data are [unverified|updated hourly]."
    - "Drivers are urged to [switch off engines|share journeys]."
- name: solar array
  fields:
    a: ["array|installation_name", "<brand> Solar Park|<surname> Solar Farm"]
    loc: ["location|near", "<city>"]
    n: ["panels|panel_count", "<400-90,000>"]
    cap: ["capacity|peakCapacity", "<1.0-80.0> MW"]
    out: ["annual output|yearly_output", "<900-95,000> MWh"]
    eff: ["efficiency|Panel Efficiency", "<15.0-24.0>%"]
    chg: ["output change|output_delta", "<change>%"]
    bat: ["battery storage|has_battery_storage", "<bool>"]
    own: ["owner|owned_by", "<company>"]
  openings:
    - "{a}, near {loc}, has a capacity of {cap}."
    - "{own} owns {a}, an array of {n} panels."
    - "{a} supplies {out} a year to [the grid|local businesses]."
    - "With {n} panels, {a} generates {out} annually."
  sentences:
    - "Its {n} panels operate at {eff} efficiency."
    - "Output {chg?rose #|fell #}, to {out} a year."
    - "The site is rated at a capacity of {cap} and {bat?has battery storage|has no battery storage}."
    - "The installation near {loc} belongs to {own}."
    - "Efficiency reaches {eff} when the panels are [clean|cool]."
    - "A capacity of {cap} yields an annual output of {out}."
    - "The owner, {own}, reports that output {chg?grew by #|declined by #}."
    - "It occupies [a disused airfield|former pasture] near {loc}."
    - "The plant {bat?includes battery storage|does not include battery storage}, and its {n} panels are [ground-mounted|tilted]."
    - "[Sheep graze|Wildflowers grow] between the rows."
    - "An [extension|upgrade] is awaiting [approval|funding]."
