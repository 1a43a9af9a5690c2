- name: scholar entry
  fields:
    name: ["name|full_name|Person", "<person>"]
    field: ["field of work|academic_discipline|Main Field", "botany|number theory|linguistics|astronomy|economic history|organic chemistry"]
    born: ["year of birth|birth_year|Born", "<1820-1925>"]
    place: ["place of birth|birthPlace", "<city>"]
    alma: ["alma mater|educated_at|almaMater", "the University of <city>|<surname> College|<city> Polytechnic"]
    adviser: ["doctoral adviser|doctoral_adviser|Doctoral Supervisor", "<person>"]
    known: ["known for|best_known_for|Notable For", "a system of classification|the <surname> conjecture|popular lectures|an unfinished encyclopedia|fieldwork in <country>"]
    papers: ["number of published papers|published_papers", "<12-340>"]
    award: ["highest award received|highest_award", "the <surname> Medal|a knighthood|the <city> Prize|an honorary doctorate|the Order of Merit"]
    fellow: ["academy member|academy_member|isAcademyMember", "<bool>"]
  openings:
    - "{name} was a scholar of {field}, born in {place} in {born}."
    - "Born in {born}, {name} made a career in {field}."
    - "{name}, a [largely forgotten|much quoted|controversial] figure in {field}, is known for {known}."
    - "{name} was born in {place} and educated at {alma}."
  sentences:
    - "The future specialist in {field} was born in {born}."
    - "Born in {place} in {born}, the scholar went on to attend {alma}."
    - "They were educated at {alma} and had {adviser} as doctoral adviser."
    - "A doctoral student of {adviser}, they became known for {known}."
    - "They are remembered for {known} and published {papers} papers."
    - "Their career brought {papers} published papers and, as its highest award, {award}."
    - "Their highest award was {award}, and they {fellow?were an academy member|were not an academy member}."
    - "The scholar {fellow?was an academy member|was not an academy member} and [rarely travelled|taught until late in life|shunned publicity]."
    - "Their {papers} published papers on {field} are [still cited|now digitised|hard to find]."
    - "[Letters|Diaries|Notebooks] survive from their time with doctoral adviser {adviser}."
    - "A [plaque|bust|lecture series] commemorates them in {place}, their birthplace."
    - "No full [biography|bibliography|memoir] has been published."
    - "Colleagues found them [exacting|generous|reserved] and [tireless|witty|stubborn]."
- name: historic ship
  fields:
    ship: ["ship name|vessel|Name", "SS <surname>|RMS <city>|MV <brand>|Star of <city>"]
    type: ["ship type|vessel_type|Type", "ocean liner|paddle steamer|icebreaker|cargo steamer|cable layer|research vessel"]
    builder: ["builder|built_by|Shipyard", "<surname> & Sons|<city> Shipbuilding|<surname> Brothers"]
    launched: ["year launched|launch_year|Launched", "<1860-1965>"]
    length: ["length overall|length_overall|LOA", "<48-260> m|<160-850> ft"]
    beam: ["beam|maximum_beam", "<8.0-28.0> m"]
    speed: ["maximum speed in knots|max_speed_knots", "<9-29>"]
    crew: ["crew complement|complement|Crew (full strength)", "<18-640>"]
    registry: ["port of registry|port_of_registry|homePort", "<city>"]
    war: ["requisitioned in wartime|requisitioned_in_wartime", "<bool>"]
    fate: ["fate|ultimate_fate|Final Disposition", "scrapped|wrecked|preserved as a museum|sold abroad|scuttled|converted into a hotel"]
  openings:
    - "{ship} was a {type} built by {builder} and launched in {launched}."
    - "Launched in {launched}, {ship} served as a {type}."
    - "{ship}, a [handsome|sturdy|little-known] {type}, came from the yard of {builder}."
    - "{ship} was a {type} registered at {registry} [for most of her career|from the outset|in peacetime]."
  sentences:
    - "The {type} was the work of {builder}."
    - "{builder} launched her in {launched} with an overall length of {length}."
    - "She measured {length} overall and {beam} in the beam, and could make {speed} knots."
    - "Capable of {speed} knots, she carried a crew of {crew}."
    - "Her complement numbered {crew}, and her port of registry was {registry}."
    - "She was registered at {registry} and {war?was requisitioned in wartime|was not requisitioned in wartime}."
    - "The ship {war?was requisitioned in wartime|was never requisitioned in wartime}, and she was eventually {fate}."
    - "She was {fate} in the end, [to little notice|after years laid up|amid some controversy]."
    - "With a beam of {beam}, she was considered [steady|cramped|roomy] by [passengers|her officers|pilots]."
    - "[Photographs|Newspaper reports|Postcards] record her launch in {launched}."
    - "Her [bell|wheel|nameplate] is in private hands."
    - "Accounts of her [maiden voyage|later years|refit] are [sketchy|contradictory|plentiful]."
- name: altarpiece catalogue entry
  fields:
    title: ["title|work_title|Title of Work", "The <city> Altarpiece|The <surname> Madonna|The Adoration of <city>|The <surname> Annunciation"]
    artist: ["attributed to|attribution|Attributed Artist", "<person>|the Master of <city>|the workshop of <surname>|an unknown painter|a follower of <surname>"]
    year: ["approximate date of execution|date_circa", "<1380-1620>"]
    medium: ["medium and support|medium_support|Technique", "tempera on poplar|oil on oak|oil on canvas|tempera and gold on panel|oil on copper"]
    height: ["height without frame|unframed_height", "<60-320> cm"]
    width: ["width without frame|unframed_width", "<45-280> cm"]
    patron: ["commissioned by|original_patron", "a wool merchant|the <surname> family|a guild of bakers|the Bishop of <city>|Franciscan friars"]
    held: ["current repository|holding_institution|Collection", "the <surname> Gallery|<city> Cathedral|the <city> Museum of Art"]
    acc: ["accession number|accession_no|Inv. No.", "<1900-1999>.<10-400>|<A><A> <100-999>"]
    signed: ["signed|is_signed|Signed", "<bool>"]
  openings:
    - "{title} is attributed to {artist} and dates from about {year}."
    - "Painted around {year} in {medium}, {title} is ascribed to {artist}."
    - "{title}, [recently cleaned|seldom lent|long neglected], is held by {held}."
    - "{title} is a [devotional|monumental|richly coloured] work attributed to {artist}."
  sentences:
    - "Scholars give it to {artist} and date it to around {year}."
    - "It was executed in about {year} in {medium}."
    - "The work, in {medium}, stands {height} high and {width} wide without its frame."
    - "Measuring {width} across unframed, it was commissioned by {patron}."
    - "Originally made for {patron}, it now belongs to {held}."
    - "It is kept by {held} under accession number {acc}."
    - "The picture bears accession number {acc} and {signed?is signed|is not signed}."
    - "It {signed?is signed|is not signed}, and the [underdrawing|gilding|varnish] has been [studied|analysed|documented] in detail."
    - "The commission came from {patron}, [according to tradition|as a contract shows|it is believed]."
    - "Its unframed height of {height} [was confirmed during conservation|includes a later addition|differs from older catalogues]."
    - "The attribution to {artist} is [disputed|widely accepted|tentative]."
    - "The frame is [modern|original|a replica]."
    - "Some [fading|cracking|retouching] is visible in the [sky|drapery|background]."
- name: language entry
  fields:
    lang: ["language|language_name|Name", "<brand>|Upper <brand>|Coastal <brand>"]
    family: ["language family|family|Genetic Classification", "Austronesian|Uralic|Bantu|Turkic|Dravidian|Romance"]
    country: ["mainly spoken in|primary_country", "<country>"]
    native: ["number of native speakers|native_speakers|Native Speakers (est.)", "<1,200-900,000>|<1.1-9.0> million"]
    change: ["change in speaker numbers|speaker_growth", "<change>%"]
    script: ["writing system|script|writingSystem", "the Latin alphabet|Cyrillic|an adapted Arabic script|a native syllabary|Devanagari"]
    order: ["basic word order|dominant_word_order", "subject-verb-object|verb-initial|verb-final|free|subject-object-verb"]
    vowels: ["vowel phonemes|vowel_count", "<3-16>"]
    cons: ["consonant phonemes|consonant_count", "<11-52>"]
    tonal: ["tonal|is_tonal|Tonal", "<bool>"]
    status: ["endangerment status|vitality|Endangerment Level", "vulnerable|safe|severely endangered|threatened|stable"]
  openings:
    - "{lang} is a {family} language spoken mainly in {country}."
    - "{lang}, a member of the {family} family, has {native} native speakers."
    - "Spoken chiefly in {country}, {lang} is [poorly documented|rich in dialects|known for its oral poetry]."
    - "{lang} is a {family} language of {country} with {native} native speakers."
  sentences:
    - "It belongs to the {family} family and is heard mostly in {country}."
    - "Its {native} native speakers live mainly in {country}."
    - "Native speakers number {native}, {change?an increase of #|a decline of #}."
    - "Speaker numbers {change?have grown by #|have fallen by #}, and the language is written in {script}."
    - "It is written in {script}, and its basic word order is {order}."
    - "The language has {order} word order, {vowels} vowels and {cons} consonants."
    - "It distinguishes {cons} consonants and {tonal?is tonal|is not tonal}."
    - "The language {tonal?is tonal|is not tonal}, and its endangerment status is given as {status}."
    - "Linguists class it as {status}, and [radio broadcasts|evening classes|children's books] are now available."
    - "[Missionaries|Teachers|Reformers] introduced {script} as its writing system."
    - "Most [grammars|descriptions|textbooks] recognise {vowels} vowel phonemes."
    - "[Loanwords|Proverbs|Honorifics] are [common|plentiful|frequent] in everyday speech."
    - "A dictionary is [in preparation|out of print|available online]."
- name: river entry
  fields:
    river: ["river|river_name|Name", "<brand>|<surname> River|Little <brand>"]
    country: ["country|basin_country", "<country>"]
    length: ["total length|length_of_main_stem|Length", "<40-980> km|<30-700> miles"]
    source: ["source|source_location|Rises At", "a glacier|Lake <surname>|a limestone spring|upland bogs|Mount <surname>"]
    elev: ["elevation of source|source_elevation", "<200-990> m|<1,000-3,800> m"]
    mouth: ["mouth|empties_into|Outflow", "the Gulf of <city>|<surname> Bay|an inland delta|a tidal lagoon|the open sea"]
    basin: ["drainage basin area|basin_size|Catchment Area", "<1,000-90,000> sq km"]
    flow: ["average discharge at mouth|mean_discharge_at_mouth", "<8-950> cubic metres per second"]
    dams: ["number of dams|dams", "0|<2-14>"]
    nav: ["navigable|is_navigable|Navigable", "<bool>"]
    fish: ["notable fish species|fish_species", "<list:trout,pike,eel,sturgeon,grayling,carp>"]
  openings:
    - "The {river} is a river in {country} with a length of {length}."
    - "The {river} runs for {length} through {country} from its source at {source}."
    - "The {river}, a [winding|fast-flowing|much-painted] river of {country}, empties into {mouth}."
    - "From {source}, the {river} flows [north|east|south] to {mouth}."
  sentences:
    - "Its course through {country} extends for {length}."
    - "The river, {length} long, rises from {source} at an elevation of {elev}."
    - "From a source elevation of {elev}, it descends to {mouth}."
    - "It flows into {mouth} and drains a basin of {basin}."
    - "The catchment covers {basin}, and discharge at the mouth averages {flow}."
    - "It carries an average of {flow} at its mouth and has {dams} dams."
    - "The river has {dams} dams and {nav?is navigable|is not navigable}."
    - "It {nav?is navigable|is not navigable}, and its fish include {fish}."
    - "[Anglers|Naturalists|Local cooks] know it for {fish}."
    - "Its drainage basin of {basin} is [thinly populated|largely forested|intensively farmed]."
    - "The source, {source}, can be reached [on foot|only in summer|by a marked trail]."
    - "The origin of the name is [obscure|disputed|unrecorded]."
    - "[Flooding|Erosion|Silting] is a [recurring|seasonal|growing] concern."
- name: live album entry
  fields:
    album: ["album|album_title|Title", "Live in <city>|A Night at the <surname>|The <city> Tapes|Unplugged at <surname> Hall"]
    artist: ["artist|performer|Recording Artist", "<person>|<brand>|the <surname> Band"]
    released: ["original release date|release_date|Released", "<date>"]
    genre: ["genre|primary_genre", "jazz|folk rock|soul|bluegrass|electronic|reggae"]
    label: ["record label|issuing_label|Label", "<brand> Records|<surname> Music"]
    producer: ["producer|produced_by", "<person>"]
    tracks: ["number of tracks|track_count", "<6-26>"]
    time: ["total running time|runningTime", "<34-130> minutes|<38-79>:<10-59>"]
    chart: ["peak chart position|peak_chart_position|Highest Chart Placing", "<1-98>"]
    cert: ["sales certification|certification", "gold|silver|platinum|diamond|multi-platinum"]
    remaster: ["remastered|is_remastered|Remastered", "<bool>"]
  openings:
    - "{album} is a live album by {artist}, released on {released}."
    - "On {released}, {artist} issued the {genre} album {album}."
    - "{album} captures {artist} in [relaxed|fiery|reflective] form."
    - "{album}, a {genre} recording by {artist}, appeared on {label}."
  sentences:
    - "The record by {artist} came out on {released}."
    - "Released on {released}, it is a {genre} set issued by {label}."
    - "{label} put it out, with {producer} producing."
    - "Produced by {producer}, it contains {tracks} tracks and runs for {time}."
    - "It has a running time of {time} and peaked at number {chart} in the chart."
    - "The album reached number {chart} and was certified {cert}."
    - "It has been certified {cert} and {remaster?has been remastered|has not been remastered}."
    - "The recording {remaster?has been remastered|has not been remastered}, and original pressings are [scarce|sought after|inexpensive]."
    - "Its {tracks} tracks were recorded [without overdubs|on a mobile desk|at the end of a tour]."
    - "Producer {producer} also wrote the [sleeve notes|arrangements|dedication]."
    - "Among {genre} listeners it remains [divisive|a favourite|underrated]."
    - "Reviews at the time were [mixed|warm|sparse]."
    - "The cover shows [an empty stage|the crowd|a ticket stub] in [monochrome|close-up|silhouette]."
- name: university entry
  fields:
    uni: ["institution|university_name|Name", "<city> University|<surname> Institute of Technology|<city> Polytechnic"]
    type: ["type of institution|institution_type|Type", "public|private|collegiate|federal|non-profit"]
    founded: ["year of establishment|founded|yearFounded", "<1410-1995>"]
    motto: ["motto in English|motto_translation", "Light and Truth|Knowledge Serves|Ever Upward|By Learning We Grow|Dare to Ask"]
    head: ["vice-chancellor|vice_chancellor", "<person>"]
    ug: ["undergraduate enrolment|undergraduates|Undergraduate Students", "<2,000-38,000>"]
    pg: ["postgraduate enrolment|postgraduates", "<1,000-14,000>"]
    staff: ["academic staff (full-time)|full_time_academic_staff", "<150-990>"]
    campus: ["campus setting|campus_type", "urban|suburban|rural|coastal|parkland"]
    med: ["medical school|medical_school|hasMedicalSchool", "<bool>"]
    ret: ["endowment return|endowment_return", "<change>%"]
  openings:
    - "{uni} is a {type} institution founded in {founded}."
    - "Established in {founded}, {uni} has the motto {motto}."
    - "{uni} is a [selective|research-led|fast-growing] {type} institution."
    - "{uni}, led by vice-chancellor {head}, teaches {ug} undergraduates."
  sentences:
    - "The {type} institution dates from {founded}."
    - "It was founded in {founded}, and its motto translates as {motto}."
    - "Its motto in English is {motto}, and {head} serves as vice-chancellor."
    - "Under vice-chancellor {head}, it enrols {ug} undergraduates and {pg} postgraduates."
    - "It has {ug} undergraduates, {pg} postgraduates and {staff} full-time academic staff."
    - "Some {staff} full-time academic staff work on its {campus} campus."
    - "The campus is {campus}, and the university {med?has a medical school|has no medical school}."
    - "It {med?runs a medical school|does not run a medical school}, while its endowment {ret?returned #|lost #}."
    - "The endowment {ret?gained #|lost #}, [the bursar reports|before fees|according to the accounts]."
    - "Its {pg} postgraduates come from [many countries|varied backgrounds|across the region]."
    - "The {campus} campus is noted for its [library|concrete architecture|botanic garden]."
    - "Teaching is organised in [semesters|small groups|faculties]."
    - "[Alumni|Benefactors|Former staff] gather [annually|each spring|on founder's day]."
- name: mountain entry
  fields:
    peak: ["mountain|peak_name|Summit", "Mount <surname>|<brand> Peak|Pic <surname>"]
    range: ["parent range|mountain_range|Range", "<surname> Range|<brand> Alps|<city> Highlands"]
    country: ["country|Country", "<country>"]
    elev: ["elevation above sea level|elevation|Height", "<2,100-7,400> m"]
    prom: ["topographic prominence|prominence", "<150-990> m|<1,000-2,000> m"]
    rock: ["predominant rock type|rock_type", "granite|limestone|gneiss|basalt|sandstone|schist"]
    year: ["year of earliest recorded ascent|earliest_ascent_year", "<1790-1975>"]
    climber: ["earliest ascent by|earliest_ascent_by", "<person>"]
    route: ["easiest route|normal_route|Easiest Route", "the south ridge|a glacier walk|the <surname> Couloir|an exposed scramble|the west face"]
    glac: ["glaciated|is_glaciated|Glaciated", "<bool>"]
    permit: ["permit required|permit_required|permitRequired", "<bool>"]
  openings:
    - "{peak} is a summit of the {range} in {country}."
    - "{peak} rises to {elev} in the {range} of {country}."
    - "At {elev}, {peak} is [a familiar landmark|seldom visited|often hidden by cloud]."
    - "{peak} is an [isolated|imposing|elegant] mountain in {country}."
  sentences:
    - "It forms part of the {range} in {country} and reaches {elev}."
    - "The summit stands {elev} above sea level, with a prominence of {prom}."
    - "It has a topographic prominence of {prom} and consists mainly of {rock}."
    - "The {rock} peak had its earliest recorded ascent in {year}."
    - "{climber} made the earliest recorded ascent in {year}."
    - "The earliest ascent is credited to {climber}, and the easiest route is {route}."
    - "The easiest way up is {route}, and the mountain {glac?is glaciated|is not glaciated}."
    - "The peak {glac?is glaciated|is not glaciated}, and a permit {permit?is required|is not required}."
    - "A permit {permit?is required|is not required}, and hiring [a guide|porters|a mule] is [customary|optional|sensible]."
    - "Its {rock} is [notoriously loose|generally sound|heavily weathered]."
    - "[In summer|For most parties|In settled weather], the easiest route is {route}."
    - "[Ibex|Eagles|Marmots] are [often|occasionally|rarely] seen on its slopes."
    - "The mountain features in local [legend|song|heraldry]."
- name: lighthouse entry
  fields:
    light: ["lighthouse|station_name|Name", "<surname> Point Lighthouse|<city> Head Light|<surname> Rock Lighthouse"]
    country: ["country|nation", "<country>"]
    built: ["year of construction|year_built|Completed", "<1760-1935>"]
    engineer: ["designed by|engineer|Designer", "<person>"]
    material: ["construction material|tower_material", "granite|cast iron|brick|reinforced concrete|timber|rubble stone"]
    height: ["tower height|height_of_tower", "<9-62> m|<30-200> ft"]
    range: ["nominal range of light|light_range|Range", "<8-29> nautical miles"]
    signal: ["light characteristic|characteristic", "a white flash every <5-30> seconds|a fixed red light|alternating red and white flashes|a slow green pulse|an occulting white beam"]
    auto: ["year automated|automated_in", "<1955-1998>"]
    open: ["open to the public|open_to_the_public|isOpenToThePublic", "<bool>"]
    horn: ["foghorn|has_foghorn|Foghorn", "<bool>"]
  openings:
    - "{light} in {country} was completed in {built}."
    - "{light} was built in {built} to a design by {engineer}."
    - "{light} is a [windswept|listed|slender] {material} tower in {country}."
    - "Since {built}, {light} has marked [a dangerous reef|the harbour approach|a shifting sandbank]."
  sentences:
    - "It went up in {country} in {built}, with {engineer} as its designer."
    - "{engineer} designed the tower, which is built of {material}."
    - "The {material} tower stands {height} tall, and its light carries {range}."
    - "Visible for {range}, the station shows {signal}."
    - "It displays {signal} and was automated in {auto}."
    - "Automation came in {auto}, and the tower {open?is open to the public|is not open to the public}."
    - "The site {open?is open to the public|is not open to the public}, and it {horn?has a foghorn|has no foghorn}."
    - "The station {horn?is fitted with a foghorn|is not fitted with a foghorn}, and its lamp is [solar-powered|electric|checked remotely]."
    - "Built in {built}, it was automated in {auto}, when [the last keeper left|the cottages were sold|the lens was replaced]."
    - "The tower, {height} high, is painted [white|in bands|every few years]."
    - "[Seabirds|Seals|Wild goats] [gather|shelter|breed] nearby."
    - "Its logbooks are kept in the [county archive|maritime museum|national library]."
- name: monarch entry
  fields:
    ruler: ["ruler|regnal_name|Monarch", "Aldric the Bold|Osmund II|Berengar the Younger|Matilda of <city>|Sancha III|Ragnvald the Quiet"]
    realm: ["realm|kingdom|Territory Ruled", "<brand>|Upper <brand>|<city>"]
    house: ["royal house|dynasty|House", "<surname>"]
    from: ["start of reign|reign_start|Acceded", "<1100-1140>"]
    to: ["end of reign|reign_end", "<1141-1190>"]
    pred: ["predecessor|preceded_by", "Conrad the Fair|Ulric IV|Queen Adela|Odo of <city>|a regency council"]
    succ: ["successor|succeeded_by", "Lothar the Lame|Edmund of <city>|Queen Isaura|a distant cousin|an infant nephew"]
    kids: ["number of legitimate children|legitimate_children", "0|<2-11>"]
    death: ["cause of death|causeOfDeath", "a hunting accident|fever|poisoning|battle wounds|old age|a fall from a horse"]
    burial: ["place of burial|resting_place", "<city> Abbey|<city> Cathedral|a hilltop priory|the palace chapel"]
    crowned: ["crowned|was_crowned|Crowned", "<bool>"]
  openings:
    - "{ruler}, of the House of {house}, ruled {realm}."
    - "{ruler} reigned over {realm} from {from} to {to}."
    - "{ruler} came to the throne of {realm} in {from}, [amid civil war|while still a child|unexpectedly]."
    - "[Chroniclers|Historians|Ballads] remember {ruler} as a sovereign of the {house} dynasty."
  sentences:
    - "The throne of {realm} was then held by the House of {house}."
    - "A member of the {house} dynasty, the monarch ruled from {from} until {to}."
    - "The reign, which ended in {to}, had followed that of {pred}."
    - "They took over from {pred} and were followed by {succ}."
    - "Power passed to {succ}, and the ruler had {kids} legitimate children."
    - "They had {kids} legitimate children and died as a result of {death}."
    - "After death from {death}, they were buried at {burial}."
    - "The monarch lies at {burial} and {crowned?had been crowned|had never been crowned}."
    - "They {crowned?were crowned|were not crowned}, and their rule was [turbulent|uneventful|prosperous]."
    - "Death is [traditionally|usually|doubtfully] ascribed to {death}."
    - "The accession in {from} is recorded in [a charter|the annals|a papal letter]."
    - "Few [coins|portraits|documents] survive from the period."
    - "Later writers judged the reign [harshly|kindly|with hindsight]."
- name: mineral entry
  fields:
    mineral: ["mineral|mineral_name|Species", "<surname>ite|<brand>ite"]
    class: ["mineral class|chemical_class|Category", "silicate|sulphide|carbonate|oxide|phosphate|halide"]
    system: ["crystal system|crystal_system|crystalSystem", "cubic|monoclinic|hexagonal|triclinic|orthorhombic|tetragonal"]
    colour: ["typical colour|colour", "<colour>"]
    lustre: ["lustre|Lustre|surface_lustre", "vitreous|metallic|pearly|dull|resinous|silky"]
    hard: ["Mohs hardness|hardness_mohs|Hardness (Mohs scale)", "<1.5-8.5>"]
    sg: ["specific gravity|specific_gravity", "<2.10-7.60>"]
    locality: ["type locality|type_locality", "the <surname> Mine|a quarry near <city>|Mount <surname>|the <city> salt flats"]
    year: ["year described|year_described", "<1790-2015>"]
    fluor: ["fluorescent|is_fluorescent|Fluorescent", "<bool>"]
    with: ["commonly associated minerals|associated_minerals", "<list:quartz,calcite,pyrite,galena,fluorite,barite>"]
  openings:
    - "{mineral} is a {class} mineral that crystallises in the {system} system."
    - "{mineral} is a {class} mineral, typically {colour} in colour."
    - "{mineral}, a [rare|brittle|little-studied] {class}, was described in {year}."
    - "[Collectors|Dealers|Museums] prize {mineral} for its {colour} colour and {lustre} lustre."
  sentences:
    - "This {class} forms {system} crystals that are usually {colour}."
    - "It is typically {colour}, with a {lustre} lustre."
    - "The mineral has a {lustre} lustre and a Mohs hardness of {hard}."
    - "It rates {hard} on the Mohs hardness scale, while its specific gravity is {sg}."
    - "Its specific gravity is {sg}, and its type locality is {locality}."
    - "It was described in {year} from its type locality, {locality}."
    - "Described in {year}, the species {fluor?is fluorescent|is not fluorescent}."
    - "It {fluor?is fluorescent|is not fluorescent}, and it commonly occurs with {with}."
    - "It is found alongside {with}, [often|usually|sometimes] in [veins|cavities|crusts]."
    - "Its {system} crystals are [minute|frequently twinned|seldom well formed]."
    - "With a Mohs hardness of {hard}, it [has no industrial use|is occasionally cut|is easily misidentified]."
    - "Specimens should be stored [away from light|dry|in sealed boxes]."
    - "[Synthetic|Dyed|Mislabelled] examples are known."
- name: locomotive class
  fields:
    class: ["class|class_designation|Locomotive Class", "<A><1-9>|<10-99>|<A><A>-<10-99>"]
    power: ["power type|traction|Motive Power", "steam|diesel-electric|electric|diesel-hydraulic|gas turbine"]
    railway: ["original operator|operator|Railway", "the <city> and Northern Railway|<country> State Railways|the <surname> Valley Line"]
    designer: ["chief designer|designer", "<person>"]
    intro: ["year introduced|entered_service", "<1925-1962>"]
    built: ["total number built|total_produced|No. Built", "<20-840>"]
    kept: ["number preserved|preserved_count", "0|<2-15>"]
    speed: ["maximum permitted speed|max_speed", "<45-110> mph|<70-180> km/h"]
    duty: ["principal duties|main_use", "express passenger work|heavy freight|shunting|suburban services|the night mail|coal traffic"]
    nick: ["nickname|known_as", "Bulldogs|Whistlers|Black Swans|Teapots|Growlers"]
    export: ["exported|was_exported|Exported", "<bool>"]
  openings:
    - "Class {class} was a series of {power} locomotives operated by {railway}."
    - "{designer} designed the Class {class} locomotives for {railway}, which introduced them in {intro}."
    - "The Class {class} was a [rugged|troublesome|versatile] {power} design."
    - "Known as {nick}, the Class {class} locomotives entered service in {intro}."
  sentences:
    - "These {power} engines originally ran on {railway}."
    - "They were drawn up for {railway} by {designer}."
    - "Designed by {designer}, the class appeared in {intro} and grew to {built} locomotives."
    - "Of the {built} built, {kept} have been preserved."
    - "The class, with {kept} examples preserved, had a maximum speed of {speed}."
    - "Limited to {speed}, they were used chiefly for {duty}."
    - "They were employed mainly on {duty} and were nicknamed {nick}."
    - "The engines were known as {nick}, and the type {export?was exported|was not exported}."
    - "The design {export?was exported|was never exported}, and [spares were always short|drawings still exist|it changed little over time]."
    - "[Drivers|Enthusiasts|Fitters] [affectionately|commonly|jokingly] called them {nick}."
    - "Production totalled {built}, [prototypes included|spread over several batches|according to works records]."
    - "The cabs were [draughty|spacious|noisy]."
    - "[Withdrawal|Rebuilding|Repainting] proceeded [gradually|rapidly|piecemeal]."
- name: island entry
  fields:
    island: ["island|island_name|Name", "<surname> Island|Great <brand>|Isle of <brand>"]
    group: ["archipelago|island_group", "<surname> Islands|Outer <brand> Isles|<city> Archipelago"]
    country: ["administered by|sovereign_state|Country", "<country>"]
    area: ["total land area|land_area|Area", "<2.0-480.0> sq km"]
    high: ["highest elevation|highest_point_elevation", "<12-980> m"]
    pop: ["population at last census|census_population", "<40-990>|<1,000-30,000>"]
    change: ["population change|population_growth", "<change>%"]
    town: ["largest settlement|largest_settlement|Main Village", "Port <surname>|<city>"]
    economy: ["principal industries|main_industries", "<list:fishing,tourism,sheep farming,boatbuilding,weaving,distilling>"]
    air: ["airstrip|has_airstrip|Airstrip", "<bool>"]
    ferry: ["ferry crossing time from mainland|mainland_ferry_time", "<20-95> minutes|<2-14> hours"]
  openings:
    - "{island} lies in the {group} and is administered by {country}."
    - "{island}, part of the {group}, covers {area}."
    - "{island} is a [treeless|volcanic|sheltered] island belonging to {country}."
    - "Home to {pop} people at the last census, {island} belongs to the {group}."
  sentences:
    - "It is counted among the {group} and governed by {country}."
    - "Administered by {country}, it has a land area of {area}."
    - "The island extends over {area} and rises to {high}."
    - "Its highest point reaches {high}, and the last census recorded {pop} inhabitants."
    - "The population {change?rose by #|fell by #} to {pop} at the last census."
    - "Its population {change?has grown #|has declined #}, and {town} is the largest settlement."
    - "The largest settlement is {town}, while the economy rests on {economy}."
    - "Islanders live mainly by {economy}, and there {air?is an airstrip|is no airstrip}."
    - "The island {air?has an airstrip|has no airstrip}, and the ferry from the mainland takes {ferry}."
    - "The ferry crossing from the mainland lasts {ferry}, [tides permitting|in fair weather|on a good day]."
    - "{town}, the largest settlement, has [a school|a small museum|a lifeboat station]."
    - "Its principal industries, {economy}, are [largely|strongly|partly] [seasonal|family-run|subsidised]."
    - "Fresh water is [scarce|plentiful|piped in]."
    - "[Puffins|Terns|Turtles] return [every year|in spring|in large numbers]."
- name: medieval manuscript
  fields:
    ms: ["manuscript|common_name|Known As", "<surname> Codex|<city> Manuscript|Book of <city>"]
    kind: ["type of text|contents|Genre", "psalter|bestiary|herbal|chronicle|book of hours|law code"]
    lang: ["language of text|language", "Latin|Old French|Middle English|Greek|Old Norse|Hebrew"]
    made: ["approximate year of production|date_circa", "<780-999>|<1000-1490>"]
    origin: ["place of origin|scriptorium|Produced At", "<city> Abbey|a royal workshop|an island monastery|the cathedral school of <city>|a convent near <city>"]
    leaves: ["number of leaves|folios|Extent (leaves)", "<40-420>"]
    pics: ["full-page miniatures|full_page_miniatures", "0|<2-48>"]
    binding: ["present binding|binding_material", "red morocco|oak boards|limp vellum|blind-stamped calf|embroidered velvet"]
    shelf: ["shelfmark|shelf_mark|Call Number", "MS <10-999>|Add. <1000-9999>"]
    digit: ["digitised|is_digitised|Digitised", "<bool>"]
    complete: ["complete|isComplete|Complete", "<bool>"]
  openings:
    - "The {ms} is a {kind} written in {lang}."
    - "The {ms}, a {kind} in {lang}, was produced around {made}."
    - "The {ms} is a [celebrated|fragile|pocket-sized] {kind}."
    - "Made at {origin} in about {made}, the {ms} [survived a fire|was lost for centuries|has had many owners]."
  sentences:
    - "The text, a {kind}, was copied in {lang} in about {made}."
    - "It was made around {made} at {origin}."
    - "A product of {origin}, the volume runs to {leaves} leaves."
    - "Its {leaves} leaves include {pics} full-page miniatures."
    - "The book has {pics} full-page miniatures and is now bound in {binding}."
    - "Bound in {binding}, it carries the shelfmark {shelf}."
    - "It is catalogued under shelfmark {shelf} and {digit?has been digitised|has not been digitised}."
    - "The manuscript {digit?is digitised|is not digitised}, and its text {complete?is complete|is not complete}."
    - "The volume {complete?is complete|is not complete}, and its margins hold [doodles|glosses|prayers]."
    - "Readers may request it by shelfmark {shelf}, [by appointment|under supervision|with a letter of introduction]."
    - "The {lang} is written in a [neat|hurried|rounded] hand."
    - "The scribe is [anonymous|unidentified|named in a colophon]."
    - "[Damp|Trimming|Handling] has [slightly|badly|visibly] damaged the edges."
- name: livestock breed
  fields:
    breed: ["breed|breed_name|Name", "<city> Longwool|<surname> Blackface|<brand> Mountain|<city> Down"]
    country: ["country of origin|origin_country", "<country>"]
    use: ["primary use|kept_for|Main Purpose", "wool|meat|milk|conservation grazing|crossbreeding"]
    ram: ["average ram weight|ram_weight|Weight (rams)", "<70-150> kg"]
    ewe: ["average ewe weight|ewe_weight|Weight (ewes)", "<38-69> kg"]
    fleece: ["fleece type|fleece_character", "coarse|fine|lustrous|curly|dense|self-shedding"]
    horned: ["horned|is_horned|Horned", "<bool>"]
    book: ["year flock book opened|flock_book_opened", "<1870-1990>"]
    count: ["registered breeding females|registered_breeding_females", "<150-990>|<1,000-40,000>"]
    status: ["conservation status|risk_status", "critical|at risk|secure|endangered|vulnerable"]
  openings:
    - "The {breed} is a sheep breed from {country}, kept mainly for {use}."
    - "The {breed} sheep originated in {country}."
    - "The {breed} is a [hardy|docile|thrifty] sheep raised chiefly for {use}."
    - "Native to {country}, the {breed} is [easily recognised|popular with smallholders|rarely seen abroad]."
  sentences:
    - "It was developed in {country} and is valued above all for {use}."
    - "The breed is kept primarily for {use}, and rams average {ram}."
    - "Rams weigh {ram} on average and ewes {ewe}."
    - "Ewes average {ewe} and carry a {fleece} fleece."
    - "The fleece is {fleece}, and the sheep {horned?are horned|are not horned}."
    - "The breed {horned?is horned|is not horned}, and its flock book opened in {book}."
    - "The flock book, opened in {book}, lists {count} registered breeding females."
    - "With {count} registered breeding females, its conservation status is {status}."
    - "It is classed as {status}, and [a gene bank|a breed society|a grant scheme] supports it."
    - "[Spinners|Judges|Shearers] know it by its {fleece} fleece."
    - "[Enthusiasts|Landowners|Hill farmers] opened the flock book in {book}."
    - "Lambing is [usually|generally|mostly] [straightforward|late|unassisted]."
    - "The animals do well on [poor grazing|salt marsh|exposed hills]."
- name: typeface entry
  fields:
    face: ["typeface|font_family|Name", "<brand>|<surname> Text|<brand> Display|New <surname>"]
    class: ["classification|type_category|Style", "sans-serif|slab serif|humanist|blackletter|monospaced|script"]
    designer: ["designer|designed_by", "<person>"]
    year: ["year of initial release|release_year|Released", "<1905-2020>"]
    foundry: ["issuing foundry|foundry|Type Foundry", "<surname> Type|the <city> Foundry|<brand> Fonts"]
    client: ["originally commissioned for|commissioned_for", "a daily newspaper|airport signage|a telephone directory|the <city> metro|school textbooks|a bank"]
    weights: ["number of weights|weight_count", "<2-14>"]
    glyphs: ["glyphs per font|glyph_count", "<220-990>|<1,000-3,400>"]
    scripts: ["supported scripts|script_coverage", "<list:Latin,Greek,Cyrillic,Hebrew,Arabic,Thai>"]
    italics: ["true italics|true_italics|hasTrueItalics", "<bool>"]
    licence: ["licence type|licensing", "commercial|open-source|proprietary|freeware|subscription"]
  openings:
    - "{face} is a {class} typeface designed by {designer}."
    - "{designer} created {face}, which {foundry} released in {year}."
    - "{face}, a [restrained|quirky|widely imitated] {class} typeface, dates from {year}."
    - "{face} is a {class} design by {designer}, issued in {year}."
  sentences:
    - "The {class} letterforms were drawn by {designer}."
    - "Designed by {designer}, it was released in {year} by {foundry}."
    - "Issued by {foundry}, it was originally commissioned for {client}."
    - "It was made for {client} and comes in {weights} weights."
    - "The family offers {weights} weights, with {glyphs} glyphs per font."
    - "Each font holds {glyphs} glyphs and covers {scripts}."
    - "It supports {scripts}, and it {italics?has true italics|has no true italics}."
    - "The family {italics?includes true italics|does not include true italics} and is distributed under a {licence} licence."
    - "A {licence} licence governs its use [in print|on screen|worldwide]."
    - "[Legibility|Economy|Character] was the priority when it was commissioned for {client}."
    - "Since its release in {year}, it has been [redrawn|revived|extended] [repeatedly|with care|for the web]."
    - "The [ampersand|lower-case g|question mark] is [especially|instantly|oddly] distinctive."
    - "The original [drawings|proofs|specimens] are lost."
