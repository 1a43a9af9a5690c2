- name: book
  fields:
    t: ["title|book_title", "The <surname> Letters|A Winter in <city>|The Road to <city>"]
    a: ["author|written_by", "<person>"]
    pub: ["publisher|publishedBy", "<brand> Press|<surname> Books"]
    y: ["year|publication_year", "<year>"]
    pg: ["pages|page_count", "<96-880>"]
    g: ["genre|Genre", "memoir|historical novel|thriller|essay collection|travelogue"]
    p: ["price|cover_price", "<cur><6.99-39.99>"]
    ill: ["illustrated|is_illustrated", "<bool>"]
    th: ["themes|subjects", "<list:exile,friendship,memory,ambition,grief>"]
  openings:
    - "{t} is a {g} by {a}."
    - "{pub} published {t} in {y}."
    - "{t}, written by {a}, is [back in print|out in paperback]."
    - "In {t}, {a} explores {th}."
  sentences:
    - "It runs to {pg} pages and {ill?is illustrated|is not illustrated}."
    - "The book appeared in {y} from {pub}."
    - "This {g} deals with {th}."
    - "Copies cost {p} and can be [ordered online|reserved in store]."
    - "Over {pg} pages, {a} takes up the themes of {th}."
    - "{pub} sells the {g} at {p}."
    - "Published in {y}, it has since been [translated|reissued]."
    - "The volume, which {ill?is illustrated|is not illustrated}, is priced at {p}."
    - "Its {pg} pages include [an index|a foreword]."
    - "A [sequel|stage adaptation] is [in preparation|expected]."
    - "[Signed copies are available|Stock is limited]."
- name: film
  fields:
    t: ["film|title|Movie", "Last Train to <city>|The <surname> Affair"]
    d: ["director|directed_by", "<person>"]
    s: ["lead actor|starring", "<person>"]
    run: ["runtime|running_time", "<78-185> minutes"]
    g: ["genre|filmGenre", "comedy|drama|western|musical|animated adventure|thriller"]
    bud: ["budget|Production Budget", "<cur><2-150> million"]
    box: ["box office|box_office_gross", "<cur><1.5-600.0> million"]
    rel: ["release date|released", "<date>"]
    sub: ["subtitles|has_subtitles", "<bool>"]
  openings:
    - "{t} is a {g} directed by {d} and starring {s}."
    - "Released on {rel}, {t} took {box} at the box office."
    - "{s} stars in {t}, a [newly restored|independent] {g}."
    - "{d} made {t} on a budget of {bud}."
  sentences:
    - "Made on a budget of {bud}, it grossed {box}."
    - "The film lasts {run} and {sub?has subtitles|has no subtitles}."
    - "{d} directs, with {s} in the lead."
    - "The {g} was released on {rel}."
    - "Director {d} shot it [on location|in black and white]."
    - "Box office takings [worldwide|to date] amount to {box}."
    - "{s} leads the cast of the {g}, which runs for {run}."
    - "It came out on {rel} and {sub?is shown with subtitles|is shown without subtitles}."
    - "The {bud} budget was [privately|partly] [raised|crowdfunded]."
    - "Reviews have been [mixed|favourable]."
    - "The [score|screenplay] was [nominated|shortlisted] for an award."
- name: concert
  fields:
    a: ["performer|artist_name|Act", "<person>|<brand> Ensemble"]
    v: ["venue|hall", "<surname> Hall|<brand> Theatre"]
    d: ["date|concert_date", "<date>"]
    door: ["doors open|doors_time", "<5-6>:30 pm"]
    st: ["start time|startsAt", "<7-9>:00 pm"]
    lo: ["min price|cheapest_ticket", "<cur><10-35>"]
    hi: ["max price|top_ticket_price", "<cur><45-190>"]
    sup: ["support act|supportAct", "<person>"]
    so: ["sold out|is_sold_out", "<bool>"]
    pr: ["programme|repertoire", "folk songs|jazz standards|baroque sonatas|new material|film music"]
  openings:
    - "{a} will perform at {v} on {d}."
    - "{a} brings a programme of {pr} to {v}."
    - "{a} gives a [farewell|charity] concert on {d}."
    - "{a} takes the stage at {st}, with support from {sup}."
  sentences:
    - "Doors open at {door} for a {st} start."
    - "Tickets range from {lo} to {hi}."
    - "The show on {d} {so?is sold out|is not sold out}."
    - "The evening features {pr}, and {sup} is the support act."
    - "Prices start at {lo}, plus [a booking fee|postage]."
    - "{v} opens its doors at {door}."
    - "The concert {so?has sold out|has not sold out}, and the dearest tickets cost {hi}."
    - "The programme of {pr} begins at {st} and is played [without an interval|unamplified]."
    - "Support comes from {sup}, who is [touring|appearing] [solo|with a band]."
    - "[Latecomers will not be admitted|Seating is unreserved]."
    - "[Photography|Recording] is [prohibited|discouraged]."
- name: museum
  fields:
    m: ["museum|museum_name", "<surname> Museum|<brand> Gallery"]
    c: ["city|location", "<city>"]
    f: ["founded|year_founded", "<year>"]
    foc: ["focus|Collection Focus", "maritime history|modern art|textiles|natural history|early photography|ceramics"]
    ob: ["objects|collection_size", "<900-400,000>"]
    v: ["annual visitors|visitorsPerYear", "<8,000-900,000>"]
    chg: ["visitor change|visitor_growth", "<change>%"]
    adm: ["admission|ticket_price", "<cur><4-28>"]
    au: ["audio guide|audio_guide|hasAudioGuide", "<bool>"]
    cafe: ["cafe|has_cafe", "<bool>"]
  openings:
    - "The {m} in {c} is devoted to {foc}."
    - "Founded in {f}, the {m} holds {ob} objects."
    - "The {m} is [open to the public|open daily], with admission at {adm}."
    - "Each year {v} people visit the {m} in {c}."
  sentences:
    - "Its collection of {ob} objects centres on {foc}."
    - "Visitor numbers {chg?rose #|fell #}, to {v} a year."
    - "Admission costs {adm}, and {au?an audio guide is available|no audio guide is available}."
    - "The museum {cafe?has a cafe|has no cafe}, and it {au?offers an audio guide|does not offer an audio guide}."
    - "It was founded in {c} in {f} by [a private collector|public subscription]."
    - "The {ob} objects are being [catalogued|digitised]."
    - "It welcomes {v} visitors annually and charges {adm} for entry."
    - "Established in {f}, it specialises in {foc}."
    - "Since [reopening|the refurbishment], visitor numbers {chg?have climbed #|have dropped #}."
    - "[Booking is advised|Guided tours are offered] during [school holidays|the summer]."
    - "Large bags must be left in the [cloakroom|lockers]."
- name: landmark building
  fields:
    b: ["building|building_name", "<surname> House|<brand> Tower"]
    ar: ["architect|designed_by", "<person>"]
    y: ["completed|completionYear", "<year>"]
    h: ["height|Height", "<24-320> m"]
    fl: ["floors|floor_count|Storeys", "<5-72>"]
    sty: ["style|architectural_style", "brutalist|art deco|neoclassical|modernist|postmodern"]
    mat: ["materials|main_materials", "<list:brick,granite,glass,steel,limestone,timber>"]
    use: ["current use|current_use", "a hotel|offices|a library|student housing|a courthouse"]
    li: ["listed|is_listed", "<bool>"]
  openings:
    - "{b}, designed by {ar}, was completed in {y}."
    - "{b} rises {h} over {fl} floors."
    - "{b} is a {sty} building overlooking [the river|a public square]."
    - "Completed in {y}, {b} now serves as {use}."
  sentences:
    - "It stands {h} tall and has {fl} floors."
    - "{ar} designed it in the {sty} style, using {mat}."
    - "The building is used as {use} and {li?is listed|is not listed}."
    - "Built of {mat}, it was finished in {y}."
    - "Its {fl} floors were [recently|carefully] converted for use as {use}."
    - "The {sty} structure reaches a height of {h}."
    - "The work of architect {ar}, it {li?is a listed building|is not a listed building}."
    - "Construction ended in {y}, [over budget|ahead of schedule]."
    - "Its main materials, {mat}, were sourced [locally|abroad]."
    - "The [facade|roof] is [undergoing repair|floodlit at night]."
    - "Visitors may enter the [lobby|courtyard] [by appointment|on weekdays]."
- name: town profile
  fields:
    t: ["town|town_name|Municipality", "<city>"]
    c: ["country|Country", "<country>"]
    pop: ["population|residents", "<2,000-95,000>"]
    gr: ["population growth|population_change", "<change>%"]
    ar: ["area|land_area", "<4.0-240.0> km²"]
    may: ["mayor|mayorName", "<person>"]
    ind: ["main industry|main_industry", "fishing|tourism|food processing|mining|furniture making|forestry"]
    md: ["market day|Market Day", "<weekday>"]
    rs: ["railway station|has_railway_station", "<bool>"]
    sch: ["schools|school_count", "<2-40>"]
  openings:
    - "{t} is a town of {pop} people in {c}."
    - "{t} covers {ar} and has a population of {pop}."
    - "The main industry in {t}, a [walled|riverside|hilltop] town, is {ind}."
    - "{may} is the mayor of {t} in {c}."
  sentences:
    - "The population {gr?has grown #|has shrunk #} and stands at {pop}."
    - "The town has {sch} schools and {rs?has a railway station|has no railway station}."
    - "Its main industry is {ind}, and a market is held every {md}."
    - "Mayor {may} presides over an area of {ar}."
    - "Its {pop} residents are served by {sch} schools."
    - "On {md}, the market fills [the main square|the high street]."
    - "The mayor, {may}, was [re-elected|sworn in] [last spring|recently]."
    - "The town relies on {ind} as its main industry, while its population {gr?is up #|is down #}."
    - "Spread over {ar}, it {rs?is served by a railway station|is not served by a railway station}."
    - "The old quarter is [pedestrianised|a conservation area]."
    - "A [bypass|footbridge] is [under construction|proposed]."
- name: biography
  fields:
    n: ["name|full_name|Person", "<person>"]
    job: ["occupation|profession", "<job>"]
    by: ["born|birth_year", "<1880-1925>"]
    bp: ["birthplace|place_of_birth", "<city>"]
    dy: ["died|deathYear", "<1965-2005>"]
    ed: ["education|educated_at", "<city> University|<surname> College"]
    kn: ["known for|known_for", "a series of diaries|prison reform|an early dictionary|polar travel|radio lectures"]
    ch: ["children|num_children", "<2-7>"]
    mar: ["married|was_married", "<bool>"]
  openings:
    - "{n} was a {job} known for {kn}."
    - "{n} was born in {bp} in {by} and died in {dy}."
    - "{n}, a [prominent|little-known] {job}, came from {bp}."
    - "Born in {by}, {n} studied at {ed}."
  sentences:
    - "They were born in {by} and lived until {dy}."
    - "Educated at {ed}, they worked as a {job}."
    - "They {mar?were married|were not married} and had {ch} children."
    - "They are [chiefly|still] remembered for {kn}."
    - "A native of {bp}, they attended {ed} on [a scholarship|a bursary]."
    - "They died [peacefully|abroad] in {dy}."
    - "The {job}, who had {ch} children, became known for {kn}."
    - "Their life began in {bp} in {by}."
    - "They {mar?married|never married}, and they died in {dy}."
    - "Their [papers|letters] are held in [a university archive|private hands]."
    - "A [plaque|statue] was unveiled [posthumously|last year]."
- name: conference
  fields:
    c: ["conference|event_name", "<brand> Summit|<brand> Forum"]
    city: ["host city|city", "<city>"]
    d: ["start date|opens_on", "<date>"]
    del: ["delegates|registered_delegates", "<120-8,000>"]
    sub: ["papers submitted|papersSubmitted", "<200-2,000>"]
    acc: ["papers accepted|papersAccepted", "<30-190>"]
    key: ["keynote speaker|keynote", "<person>"]
    th: ["theme|Main Theme", "open data|urban health|the future of work|language teaching|coastal heritage"]
    fee: ["registration fee|reg_fee", "<cur><60-950>"]
    ls: ["livestream|has_livestream", "<bool>"]
  openings:
    - "The {c} opens in {city} on {d}."
    - "The {c} will bring together {del} delegates to discuss {th}."
    - "{key} will give the keynote at the [inaugural|biennial] {c}."
    - "The {c} takes {th} as its theme."
  sentences:
    - "Of {sub} papers submitted, {acc} were accepted."
    - "Registration costs {fee}, and there {ls?will be a livestream|will be no livestream}."
    - "{key} delivers the keynote, and the theme is {th}."
    - "{city} will host {del} delegates from {d}."
    - "The {acc} accepted papers will appear in [the proceedings|a special issue]."
    - "The {fee} registration fee is [waived|reduced] for [students|volunteers]."
    - "The event drew {sub} paper submissions and {del} delegates."
    - "It starts on {d} and {ls?offers a livestream|does not offer a livestream}."
    - "The keynote speaker in {city} is {key}."
    - "[Interpretation|Childcare] is provided [on request|throughout]."
    - "The programme is [subject to change|still in draft]."
- name: charity organisation
  fields:
    o: ["organisation|org_name|Charity", "<surname> Trust|<brand> Foundation"]
    hq: ["headquarters|based_in", "<city>"]
    y: ["established|year_established", "<year>"]
    cause: ["cause|area_of_work", "adult literacy|animal welfare|clean water|youth music|refugee support"]
    st: ["staff|staff_count", "<3-400>"]
    vol: ["volunteers|volunteerCount", "<20-6,000>|0"]
    ch: ["chair|chaired_by", "<person>"]
    don: ["donations|Total Donations", "<cur><20,000-900,000>"]
    chg: ["donation growth|donations_change", "<change>%"]
    reg: ["registered|is_registered", "<bool>"]
  openings:
    - "The {o}, based in {hq}, works on {cause}."
    - "Established in {y}, the {o} is chaired by {ch}."
    - "The {o} is an [independent|international] body with {st} staff."
    - "The {o} received {don} in donations for its work on {cause}."
  sentences:
    - "It has {st} staff and {vol} volunteers."
    - "Donations {chg?grew #|fell #}, to {don}."
    - "The organisation {reg?is registered|is not registered} and has its headquarters in {hq}."
    - "{ch} chairs the body, which dates from {y}."
    - "Its work on {cause} involves {vol} volunteers."
    - "Donations of {don} came [largely|mostly] from [legacies|individuals]."
    - "From {hq}, a staff of {st} runs its [projects|campaigns]."
    - "According to the chair, {ch}, donations {chg?have increased by #|have decreased by #}."
    - "It was set up in {y} to support {cause}."
    - "Its accounts are [audited|published] [annually|independently]."
    - "[New trustees are being sought|Membership is free]."
- name: podcast
  fields:
    p: ["podcast|show_title", "<brand> Talks|The <surname> Hour"]
    h: ["host|presented_by", "<person>"]
    top: ["topic|subject", "ancient history|personal finance|gardening|true crime|architecture|home cooking"]
    ep: ["episodes|episode_count", "<8-620>"]
    len: ["average length|avgEpisodeLength", "<12-95> minutes"]
    day: ["release day|release_day", "<weekday>"]
    lis: ["listeners|Total Listeners", "<900-400,000>"]
    gr: ["audience growth|audience_change", "<change>%"]
    tr: ["transcripts|has_transcripts", "<bool>"]
  openings:
    - "{p} is a podcast about {top}, hosted by {h}."
    - "{p} has reached {lis} listeners over {ep} episodes."
    - "{h} presents {p}, which is recorded [live|at home]."
    - "New episodes of {p} arrive on {day}."
  sentences:
    - "Episodes come out on {day} and average {len}."
    - "Its audience {gr?has grown by #|has fallen by #} to {lis} listeners."
    - "The show has {ep} episodes and {tr?provides transcripts|does not provide transcripts}."
    - "Host {h} discusses {top} with [invited guests|researchers]."
    - "An average episode spends {len} on {top}."
    - "All {ep} episodes are [free to stream|available to subscribers]."
    - "{h} hosts the show for {lis} listeners."
    - "It is released on {day}, and transcripts {tr?are available|are not available}."
    - "The audience {gr?rose #|dropped #} over the [summer|latest season]."
    - "The series is funded by [sponsors|donations]."
    - "Listeners can send in [questions|corrections] [by email|anonymously]."
- name: painting
  fields:
    t: ["title|artwork", "View of <city>|Portrait of <person>|Evening at <city>"]
    a: ["artist|painted_by", "<person>"]
    y: ["year painted|year_created", "<1820-1990>"]
    med: ["medium|Medium", "oil on canvas|watercolour|tempera on panel|gouache|acrylic on board"]
    h: ["height|Height", "<20-210> cm"]
    w: ["width|Width", "<20-300> cm"]
    val: ["valuation|estimatedValue", "<cur><4,000-900,000>"]
    cond: ["condition|condition_grade", "good|fragile|fair|excellent|poor"]
    sg: ["signed|is_signed", "<bool>"]
    num: ["accession number|accession_no", "<A><A>.<100-9999>"]
  openings:
    - "{a} painted {t} in {y}."
    - "{t} is a work in {med} by {a}."
    - "{t}, valued at {val}, is [on loan|in storage|on display]."
    - "{t} is catalogued under accession number {num}."
  sentences:
    - "It measures {h} high by {w} wide."
    - "The picture is in {cond} condition and {sg?is signed|is not signed}."
    - "Executed in {med}, it dates from {y}."
    - "The work, accession number {num}, has been valued at {val}."
    - "[Conservators|Curators] describe its condition as {cond}."
    - "{a} worked in {med} on a surface {w} wide and {h} high."
    - "It carries a valuation of {val} for [insurance|probate] purposes."
    - "Painted in {y}, it {sg?is signed|is not signed}."
    - "It entered the collection as [a gift|a bequest] and bears accession number {num}."
    - "The frame is [original|a later addition]."
    - "Its [provenance|attribution] is [well documented|disputed]."
- name: theatre production
  fields:
    p: ["play|production_title", "The <surname> Inheritance|Leaving <city>"]
    w: ["playwright|written_by", "<person>"]
    d: ["director|directedBy", "<person>"]
    th: ["theatre|venue", "<surname> Playhouse|<brand> Theatre"]
    op: ["opening night|opening_date", "<date>"]
    n: ["performances|performance_count", "<6-240>"]
    cast: ["cast size|cast_size", "<2-34>"]
    occ: ["seats filled|Seat Occupancy", "<38-99>%"]
    iv: ["interval|has_interval", "<bool>"]
  openings:
    - "{p}, by {w}, opened at the {th} on {op}."
    - "{d} directed {p} with a cast of {cast}."
    - "The [revival|premiere production] of {p} ran for {n} performances."
    - "The {th} staged {p} under director {d}."
  sentences:
    - "Across {n} performances, {occ} of seats were filled."
    - "The play was written by {w} and directed by {d}."
    - "It used a cast of {cast} and {iv?had an interval|had no interval}."
    - "Opening night at the {th} fell on {op}."
    - "A [young|largely amateur] cast of {cast} gave {n} performances."
    - "The {th} filled {occ} of its seats."
    - "Playwright {w} [attended|missed] the opening on {op}."
    - "{d} directed the piece, which {iv?was played with an interval|was played without an interval}."
    - "Including [matinees|previews], there were {n} performances."
    - "The staging involved [strobe lighting|live music] and [smoke|puppetry]."
    - "A [regional|national] tour is [being discussed|confirmed]."
- name: public library
  fields:
    l: ["library|branch_name", "<surname> Library|<city> Central Library"]
    ad: ["address|street", "<street>"]
    bk: ["books|books_held", "<6,000-400,000>"]
    ln: ["annual loans|loansPerYear", "<9,000-700,000>"]
    chg: ["loan change|loans_growth", "<change>%"]
    pc: ["computers|public_computers", "<2-60>|0"]
    hd: ["head librarian|Head Librarian", "<person>"]
    sv: ["services|services_offered", "<list:printing,homework help,language classes,home delivery,story sessions>"]
    sr: ["study room|has_study_room", "<bool>"]
  openings:
    - "{l}, at {ad}, holds {bk} books."
    - "{l} makes {ln} loans a year."
    - "{hd} is head librarian at the [council-run|recently extended] {l}."
    - "Alongside its {bk} books, {l} offers {sv}."
  sentences:
    - "Loans {chg?rose by #|declined by #}, to {ln} a year."
    - "The branch has {pc} computers and {sr?has a study room|has no study room}."
    - "Under head librarian {hd}, it provides {sv}."
    - "A stock of {bk} books supports {ln} loans annually."
    - "The building at {ad} is [step-free|fully accessible]."
    - "Readers will find {bk} books and {pc} computers."
    - "Services such as {sv} are [free to members|run by volunteers]."
    - "{hd}, the head librarian, says loans {chg?are up #|are down #}."
    - "The premises at {ad} {sr?include a study room|do not include a study room}."
    - "[Fines have been abolished|Renewals can be made online]."
    - "Proof of [address|identity] is needed to [join|borrow]."
- name: music album
  fields:
    t: ["album|album_title", "Songs from <city>|<brand> Nights"]
    a: ["artist|recorded_by", "<person>"]
    lab: ["record label|recordLabel", "<brand> Records|<surname> Music"]
    d: ["release date|released", "<date>"]
    tr: ["tracks|track_count", "<6-22>"]
    len: ["length|total_length", "<28-79> minutes"]
    g: ["genre|Style", "soul|folk|electronic|indie rock|ambient|country"]
    pk: ["chart peak|peak_chart_position", "<1-99>"]
    vin: ["vinyl edition|has_vinyl_edition", "<bool>"]
    pr: ["producer|produced_by", "<person>"]
  openings:
    - "{t} is a {g} album by {a}."
    - "{a} released {t} through {lab} on {d}."
    - "{t}, the [debut|latest] album from {a}, peaked at number {pk} in the chart."
    - "{t} fits {tr} tracks into {len}."
  sentences:
    - "Its {tr} tracks run for {len} in all."
    - "{pr} produced the record for {lab}."
    - "It came out on {d} and reached number {pk} in the chart."
    - "The album lasts {len} and {vin?has a vinyl edition|has no vinyl edition}."
    - "Working with producer {pr}, {a} recorded it [live|on tape]."
    - "The {g} collection contains {tr} [original|remastered] tracks."
    - "{lab} issued it on {d}, and there {vin?is a vinyl edition|is no vinyl edition}."
    - "It [briefly|eventually] held a peak chart position of {pk}."
    - "Produced by {pr}, it is classed as {g}."
    - "The [sleeve notes|lyrics] are printed [in full|inside]."
    - "A tour follows in the [autumn|new year]."
- name: arts festival
  fields:
    f: ["festival|festival_name", "<brand> Festival|<city> Fringe"]
    m: ["month|held_in", "<month>"]
    days: ["days|duration_days", "<2-21>"]
    ev: ["events|event_count", "<15-900>"]
    v: ["venues|numVenues", "<2-14>"]
    art: ["art forms|disciplines", "<list:dance,poetry,circus,comedy,opera,sculpture>"]
    dir: ["artistic director|artistic_director", "<person>"]
    att: ["attendance|Total Attendance", "<2,000-300,000>"]
    sp: ["sponsor|main_sponsor", "<company>"]
    camp: ["camping|has_camping", "<bool>"]
  openings:
    - "The {f} runs for {days} days in {m}."
    - "The {f} presents {ev} events across {v} venues."
    - "Led by artistic director {dir}, the {f} celebrates {art}."
    - "The {f} [returns|takes place] in {m} with sponsorship from {sp}."
  sentences:
    - "Over {days} days, {v} venues host {ev} events."
    - "The programme spans {art}."
    - "Attendance stands at {att}, and the festival {camp?offers camping|does not offer camping}."
    - "{dir} is the artistic director, while {sp} acts as sponsor."
    - "Many of the {ev} events are [free|held outdoors]."
    - "Held in {m}, it draws an attendance of {att}."
    - "Its {v} venues are [within walking distance|linked by shuttle]."
    - "Artistic director {dir} has assembled {days} days of {art}."
    - "It is sponsored by {sp}, and there {camp?is camping|is no camping}."
    - "The festival closes with [fireworks|a parade] on [Sunday|Saturday]."
    - "[Wristbands|Passes] are [non-transferable|collected on arrival]."
- name: archaeological site
  fields:
    s: ["site|site_name", "<surname> Hill|<brand> Mound"]
    c: ["country|Country", "<country>"]
    ty: ["site type|site_type", "a hill fort|a burial ground|a trading post|a temple complex|an abandoned village"]
    per: ["period|era", "Bronze Age|Iron Age|Neolithic|medieval|late antique"]
    y: ["discovered|discoveryYear", "<1850-2015>"]
    ar: ["area|site_area", "<1.5-90.0> hectares"]
    fi: ["finds|Key Finds", "<list:pottery,coins,glass beads,flint tools,textiles>"]
    ex: ["lead excavator|excavated_by", "<person>"]
    pro: ["protected|is_protected", "<bool>"]
  openings:
    - "{s} is the site of {ty} in {c}."
    - "Discovered in {y}, {s} covers {ar}."
    - "{s}, a [partly excavated|waterlogged] {per} site, has yielded {fi}."
    - "{ex} led the excavation of {s} in {c}."
  sentences:
    - "The remains are those of {ty} from the {per} period."
    - "Excavations under {ex} turned up {fi}."
    - "The site extends over {ar} and {pro?is protected|is not protected}."
    - "It was discovered [by chance|during roadworks] in {y}."
    - "The finds, which include {fi}, are being [conserved|studied]."
    - "This {per} site in {c} came to light in {y}."
    - "{ex} excavated the site, identified as {ty}."
    - "Its {ar} have been [surveyed|mapped] [from the air|by radar]."
    - "The site, which {pro?is protected|is not protected}, belongs to the {per} period."
    - "The trenches have been [backfilled|covered] for the [winter|time being]."
    - "[Metal detecting is forbidden|Visitors must keep to the paths]."
