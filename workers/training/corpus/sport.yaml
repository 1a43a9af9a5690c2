- name: basketball player season
  fields:
    p: ["player|player_name|Athlete", "<person>"]
    team: ["team|club|teamName", "<city> Hawks|<city> Comets|<brand> Giants"]
    games: ["games|games_played|Games Played", "<12-82>"]
    pts: ["points per game|pointsPerGame", "<2.0-31.0>"]
    reb: ["rebounds|total_rebounds", "<20-850>"]
    ast: ["assists|Total Assists", "<10-640>"]
    pos: ["position|playing_position", "point guard|centre|small forward|power forward|shooting guard"]
    cap: ["captain|is_captain", "<bool>"]
    chg: ["scoring change|scoring_delta", "<change>%"]
  openings:
    - "{p} played {games} games for the {team}."
    - "{p}, a {pos} with the {team}, averaged {pts} points per game."
    - "{p} recorded {reb} rebounds and {ast} assists during the [regular season|league campaign]."
    - "{p} plays at {pos}."
  sentences:
    - "Over {games} games, the player collected {reb} rebounds and handed out {ast} assists."
    - "Scoring {chg?rose #|fell #}, to an average of {pts} points per game."
    - "The player lines up at {pos} and {cap?serves as captain|does not serve as captain}."
    - "The season brought {ast} assists for the {team}."
    - "Despite [a knee injury|a late start|limited minutes], the player averaged {pts} points per game."
    - "Playing at {pos}, the player pulled down {reb} rebounds."
    - "The player appeared in {games} games, and scoring {chg?improved by #|declined by #}."
    - "The player, who {cap?is the captain|is not the captain}, is [currently|still] with the {team}."
    - "An average of {pts} points per game came with {reb} rebounds and {ast} assists."
    - "Contract talks are [ongoing|on hold]."
    - "The figures exclude [playoff games|friendlies] and remain [unofficial|provisional]."
- name: marathon finisher
  fields:
    r: ["runner|runner_name|Entrant", "<person>"]
    race: ["race|event_name", "<city> Marathon|<brand> Trail Run|<city> Half Marathon"]
    t: ["finish time|finishTime|Time", "<2-5>:<10-59>:<10-59>"]
    place: ["position|overall_position|Place", "<2-4000>"]
    bib: ["bib|bib_no|Bib Number", "<100-9999>|<A><100-999>"]
    pace: ["pace|avg_pace", "<3-7>:<10-59> per km"]
    cat: ["category|entry_category", "veteran|senior|junior|elite|open|masters"]
    pb: ["personal best|is_personal_best|personalBest", "<bool>"]
    d: ["date|race_date", "<date>"]
  openings:
    - "{r} completed the {race} in {t}."
    - "On {d}, {r} ran the {race} in the {cat} category."
    - "Wearing bib {bib}, {r} finished in position {place}."
    - "{r} crossed the line in {t} on [a wet morning|a hilly course]."
  sentences:
    - "The time of {t} {pb?was a personal best|was not a personal best}."
    - "A pace of {pace} brought the runner home in position {place}."
    - "The runner wore bib {bib} and competed in the {cat} category."
    - "The {race} took place on {d}."
    - "Running into [a headwind|driving rain], the athlete held a pace of {pace}."
    - "The runner finished in {t}, at a pace of {pace}, to take position {place}."
    - "The run on {d} {pb?set a personal best|did not set a personal best}."
    - "The entry, in the {cat} category, was made [for charity|through the ballot]."
    - "Bib {bib} was [issued|allocated] for the {race}."
    - "Results are [subject to review|provisional]."
    - "[Medals|Certificates] will be sent out on [Monday|Friday]."
- name: tennis match
  fields:
    w: ["winner|winner_name|Match Winner", "<person>"]
    l: ["loser|defeated_player", "<person>"]
    ev: ["tournament|event", "<city> Open|<brand> Masters|<city> Classic"]
    rd: ["round|stage", "final|semi-final|quarter-final|opening round|qualifying round"]
    surf: ["surface|courtSurface", "clay|grass|carpet|acrylic|artificial turf"]
    ace: ["aces|ace_count", "<2-31>|0"]
    df: ["double faults|doubleFaults", "<2-12>|0"]
    dur: ["duration|match_length", "<55-240> minutes"]
    tb: ["tiebreak|had_tiebreak", "<bool>"]
  openings:
    - "{w} beat {l} in the {rd} of the {ev}."
    - "{w} needed {dur} to defeat {l}."
    - "{w} won on {surf} at the {ev} on [Saturday|Tuesday]."
    - "{w} came through the {rd} in {dur}."
  sentences:
    - "The match produced {ace} aces and {df} double faults."
    - "Played on {surf}, it lasted {dur} and {tb?included a tiebreak|did not include a tiebreak}."
    - "The defeat for {l} came in the {rd}."
    - "There were {ace} aces in {dur} of play."
    - "The {ev} is contested on {surf}."
    - "The contest, which was [interrupted by rain|played under lights], saw {df} double faults."
    - "{l} lost a match that {tb?featured a tiebreak|featured no tiebreak}."
    - "The {rd} of the {ev} was [sold out|televised]."
    - "On {surf}, the count stood at {ace} aces against {df} double faults."
    - "Play resumes [tomorrow|after the weekend]."
    - "The [umpire|referee] issued a [warning|time violation]."
- name: cricket innings
  fields:
    b: ["batter|batter_name|Batsman", "<person>"]
    runs: ["runs|runs_scored|R", "<24-180>"]
    balls: ["balls|ballsFaced", "<30-240>"]
    f: ["fours|fours_hit", "<2-14>|0"]
    s: ["sixes|Sixes Hit", "<2-7>|0"]
    opp: ["opponent|opposition|against", "<country>|<city>"]
    g: ["ground|venue", "<surname> Oval|<surname> Park"]
    sr: ["strike rate|strike_rate", "<45.0-190.0>"]
    out: ["dismissed|was_dismissed", "<bool>"]
  openings:
    - "{b} made {runs} runs from {balls} balls against {opp}."
    - "At {g}, {b} scored {runs} runs."
    - "{b} [opened the batting|returned from injury] against {opp} at {g}."
    - "{b} hit {f} fours and {s} sixes against {opp}."
  sentences:
    - "The innings contained {f} fours and {s} sixes."
    - "The batter faced {balls} balls and {out?was dismissed|was not dismissed}."
    - "The {runs} runs came at a strike rate of {sr}."
    - "The match against {opp} was played at {g}."
    - "On a [slow|damp|worn] pitch, the batter kept up a strike rate of {sr}."
    - "The total of {runs} runs off {balls} balls included {f} fours and {s} sixes."
    - "The batter, who {out?was dismissed|was not dismissed}, struck {s} sixes."
    - "Batting [patiently|cautiously] at {g}, the player faced {balls} balls."
    - "The strike rate against {opp} was {sr}."
    - "[Bad light|Rain] ended play [early|before tea]."
    - "The series continues on [Thursday|Sunday]."
- name: chess tournament record
  fields:
    p: ["player|Name|participant", "<person>"]
    ev: ["tournament|event_name", "<surname> Memorial|<city> Chess Open"]
    w: ["wins|games_won|Won", "<2-9>"]
    d: ["draws|games_drawn|Drawn", "<2-7>|0"]
    l: ["losses|games_lost|Lost", "<2-6>|0"]
    elo: ["rating|currentRating", "<1400-2790>"]
    chg: ["rating change|rating_delta", "<change> points"]
    op: ["favourite opening|favourite_opening", "the Sicilian Defence|the Ruy Lopez|the London System|the Catalan|the French Defence"]
    q: ["qualified|has_qualified", "<bool>"]
    fed: ["federation|country", "<country>"]
  openings:
    - "{p} finished the {ev} with {w} wins and {l} losses."
    - "{p} of {fed} holds a rating of {elo}."
    - "{p} represented {fed} at the {ev} as [a wildcard|a late entrant]."
    - "Rated {elo}, {p} took part in the {ev}."
  sentences:
    - "The player won {w} games, drew {d} and lost {l}."
    - "The rating {chg?climbed #|dropped #} and now stands at {elo}."
    - "The player's favourite opening is {op}."
    - "With {w} wins and {d} draws, the player {q?has qualified|has not qualified}."
    - "After {l} losses in [rapid|classical] play, the rating {chg?was up #|was down #}."
    - "The player represents {fed} and favours {op} as an opening."
    - "There were {d} draws for the player at the [annual|invitational] {ev}."
    - "The player {q?qualified|has not qualified} and carries a rating of {elo}."
    - "Games were [broadcast live|recorded] with [commentary|analysis]."
    - "[An appeal is pending|Pairings are drawn by computer]."
    - "A record of {w} wins against {l} losses is [officially|provisionally] confirmed."
- name: golf course
  fields:
    c: ["course|course_name|Club", "<surname> Links|<brand> Golf Club"]
    town: ["town|location", "<city>"]
    par: ["par|coursePar", "<68-73>"]
    len: ["length|total_length", "<5,400-7,500> yards"]
    des: ["designer|designed_by|Architect", "<person>"]
    fee: ["green fee|green_fee", "<cur><25-260>"]
    bunk: ["bunkers|bunker_count", "<12-140>"]
    range: ["driving range|hasDrivingRange", "<bool>"]
    cond: ["greens condition|greens_condition", "firm|soft|fast|uneven|excellent|waterlogged"]
  openings:
    - "{c} in {town} measures {len} and plays to a par of {par}."
    - "{des} designed {c}, a course in {town}."
    - "{c} is [open to visitors|open all year] for a green fee of {fee}."
    - "{c} has {bunk} bunkers across its {len}."
  sentences:
    - "Laid out by {des}, the course runs to {len}."
    - "Golfers pay a green fee of {fee}, and the club {range?has a driving range|has no driving range}."
    - "Par is {par}, with {bunk} bunkers to negotiate."
    - "The greens are {cond} [at present|this week]."
    - "The design by {des} features {bunk} bunkers and a par of {par}."
    - "The club lies in {town} and {range?offers a driving range|does not offer a driving range}."
    - "The green fee of {fee} includes [a trolley|lunch|a locker]."
    - "The course is {len} long, and its greens are described as {cond}."
    - "This [parkland|coastal] course in {town} charges a {fee} green fee."
    - "[Booking is advised|A dress code applies] at [weekends|peak times]."
    - "[Caddies|Buggies] are available on request."
- name: gym branch
  fields:
    g: ["gym|gym_name|Branch", "<brand> Fitness|<surname> Health Club"]
    addr: ["street|address", "<street>"]
    mem: ["members|member_count|activeMembers", "<200-6,000>"]
    fee: ["monthly fee|fee_per_month", "<cur><15-120>"]
    o: ["opens|opening_time", "<5-8>:30 am"]
    c: ["closes|closing_time", "<8-11>:00 pm"]
    cls: ["classes|Classes Offered", "<list:yoga,spinning,boxing,pilates,circuits,dance>"]
    sauna: ["sauna|has_sauna", "<bool>"]
    pool: ["pool|hasPool", "<bool>"]
    gr: ["membership growth|membership_change", "<change>%"]
  openings:
    - "{g}, at {addr}, has {mem} members."
    - "{g} offers classes in {cls} and charges {fee} a month."
    - "{g} is open from {o} to {c} on [weekdays|most days]."
    - "The [newly refurbished|independent] {g} can be found at {addr}."
  sentences:
    - "Doors open at {o} and close at {c}."
    - "Membership {gr?grew by #|shrank by #}, and the gym now has {mem} members."
    - "It {sauna?has a sauna|has no sauna}, and it {pool?has a pool|does not have a pool}."
    - "Its {mem} members pay {fee} a month."
    - "Classes cover {cls}, and the building closes at {c}."
    - "The monthly fee is {fee}, with [towels|parking] [included|charged separately]."
    - "The premises at {addr} open at {o} and {pool?include a pool|do not include a pool}."
    - "[Qualified|Freelance] instructors lead classes in {cls}."
    - "The club {sauna?provides a sauna|provides no sauna}, while its membership {gr?is up #|is down #}."
    - "New members must attend [an induction|a health check]."
    - "Contracts can be [paused|cancelled] [online|in writing]."
- name: sports arena
  fields:
    v: ["venue|arena_name|Stadium", "<brand> Arena|<surname> Stadium"]
    city: ["city|host_city", "<city>"]
    cap: ["capacity|seating_capacity|Seats", "<4,000-80,000>"]
    y: ["opened|year_opened", "<year>"]
    op: ["operator|operatedBy", "<company>"]
    ev: ["events per year|annual_events", "<12-220>"]
    roof: ["retractable roof|has_retractable_roof", "<bool>"]
    sp: ["sports|sports_hosted", "<list:rugby,athletics,hockey,boxing,lacrosse,netball>"]
    chg: ["attendance change|attendanceGrowth", "<change>%"]
  openings:
    - "{v} opened in {city} in {y}."
    - "{v} is a venue in {city} with seating for {cap}."
    - "Operated by {op}, {v} hosts {sp}."
    - "{v}, which seats {cap}, is [due for renovation|publicly owned]."
  sentences:
    - "It seats {cap} and {roof?has a retractable roof|has no retractable roof}."
    - "{op} runs the venue, which stages {ev} events a year."
    - "Attendance {chg?has risen #|has fallen #} at the venue, which hosts {sp}."
    - "Opened in {y}, it has room for {cap} spectators."
    - "The calendar holds {ev} events a year, including [concerts|trade fairs]."
    - "The {city} venue is operated by {op} under [a long lease|a council contract]."
    - "It is used for {sp} and {roof?is fitted with a retractable roof|is not fitted with a retractable roof}."
    - "With {ev} events a year, it has seen attendance {chg?increase by #|decrease by #}."
    - "The ground opened in {y} on [reclaimed|former railway] land."
    - "Spectators are encouraged to arrive [by train|early|on foot]."
    - "[Bags are searched|Tickets are scanned] at every [gate|entrance]."
- name: guided tour
  fields:
    t: ["tour|tour_name|Excursion", "<city> Heritage Walk|<surname> Valley Tour"]
    g: ["guide|led_by", "<person>"]
    dur: ["duration|length", "<2-8> hours|<45-150> minutes"]
    price: ["price|price_per_person", "<cur><12-180>"]
    mn: ["min group|minGroupSize", "<2-5>"]
    mx: ["max group|maxGroupSize", "<8-30>"]
    meet: ["meeting point|meeting_point", "the old harbour|the railway station|the town hall|the visitor centre|the market square"]
    dep: ["departure|start_time", "<time>"]
    lunch: ["lunch included|lunch_included", "<bool>"]
    diff: ["difficulty|Difficulty Level", "easy|moderate|strenuous|gentle|demanding"]
  openings:
    - "The {t} lasts {dur} and costs {price}."
    - "{g} leads the {t}, which sets off at {dep}."
    - "The {t} departs [daily|every Sunday] at {dep}."
    - "The {t} is a {diff} outing of {dur}."
  sentences:
    - "Groups range in size from {mn} to {mx}."
    - "Participants meet at {meet} for a {dep} departure."
    - "The price is {price}, and lunch {lunch?is included|is not included}."
    - "Guide {g} takes groups of no more than {mx}."
    - "The route is rated {diff}, and [sturdy shoes|waterproofs] are recommended."
    - "The tour needs a group of at least {mn} and takes {dur}."
    - "{g} meets the group at {meet}."
    - "Places cost {price} and must be [reserved|paid for] [in advance|online]."
    - "Lunch {lunch?is included|is not included} on this {diff} tour, which leaves at {dep}."
    - "[Children must be accompanied|Dogs are welcome] throughout."
    - "The itinerary may change in [high winds|icy conditions]."
- name: campsite
  fields:
    s: ["campsite|site_name|Campground", "<surname> Farm|<brand> Camping Park"]
    near: ["nearest town|nearest_town", "<city>"]
    p: ["pitches|pitch_count", "<12-320>"]
    rate: ["nightly rate|pricePerNight", "<cur><9-65>"]
    set: ["setting|surroundings", "a pine forest|a river valley|open farmland|coastal dunes|an orchard|a lakeside meadow"]
    fac: ["facilities|amenities", "<list:showers,a laundry,a shop,a playground,a shared kitchen>"]
    dog: ["dogs allowed|dogs_allowed", "<bool>"]
    fire: ["campfires permitted|campfiresPermitted", "<bool>"]
    m: ["opening month|season_start", "<month>"]
  openings:
    - "{s} is a campsite near {near} with {p} pitches."
    - "Set in {set}, {s} charges {rate} a night."
    - "{s}, a [family-run|quiet] site, opens for the season in {m}."
    - "{s} offers {p} pitches in {set}."
  sentences:
    - "Campers have the use of {fac}."
    - "Dogs {dog?are allowed|are not allowed}, and campfires {fire?are permitted|are not permitted}."
    - "Its {p} pitches are let at {rate} a night."
    - "The site lies in {set}, and the nearest town is {near}."
    - "The season begins in {m}, [weather permitting|subject to inspection]."
    - "A night costs {rate}, and the facilities include {fac}."
    - "The site opens in {m}, and dogs {dog?are allowed|are not allowed}."
    - "A [bus|footpath] links it with {near}, the nearest town."
    - "There are {p} [level|grass] pitches, where campfires {fire?are permitted|are not permitted}."
    - "Guests are asked to [recycle|keep noise down]."
    - "[Caravans|Motorhomes] should use the [north|rear] entrance."
- name: cycling stage
  fields:
    st: ["stage|stage_no", "<2-21>"]
    a: ["start|start_town|From", "<city>"]
    b: ["finish|finish_town|To", "<city>"]
    dist: ["distance|stageLength", "<90-240> km"]
    climb: ["elevation gain|total_climbing", "<400-4,900> m"]
    w: ["winner|stage_winner", "<person>"]
    sp: ["average speed|avg_speed", "<32.0-49.0> km/h"]
    ab: ["withdrawals|rider_withdrawals", "<2-11>|0"]
    sum: ["summit finish|isSummitFinish", "<bool>"]
    ter: ["terrain|profile", "flat|hilly|mountainous|rolling|cobbled"]
  openings:
    - "Stage {st} ran {dist} from {a} to {b}."
    - "{w} won stage {st}, which finished in {b}."
    - "Stage {st} took the riders over {dist} of {ter} roads."
    - "Stage {st} left {a} [behind schedule|in light rain]."
  sentences:
    - "The {ter} route involved {climb} of climbing."
    - "{w} took the win, and the average speed was {sp}."
    - "The race started in {a} and ended in {b}."
    - "The stage {sum?had a summit finish|did not have a summit finish}, and there were {ab} withdrawals."
    - "Riders covered {dist} at an average speed of {sp}."
    - "Victory went to {w} after [a sprint|a solo attack|a photo finish]."
    - "The day, marked by [crosswinds|heat], saw {ab} withdrawals."
    - "They climbed {climb} over {dist} on the way to {b}."
    - "The terrain was {ter}, and the day {sum?ended with a summit finish|did not end with a summit finish}."
    - "A [rest day|time trial] follows on [Monday|Wednesday]."
    - "The [jury|organisers] reviewed the closing stretch."
- name: ski resort
  fields:
    r: ["resort|resort_name", "<brand> Peak|<surname> Ridge"]
    c: ["country|Country", "<country>"]
    lo: ["base altitude|base_elevation", "<700-1,500> m"]
    hi: ["top altitude|top_elevation", "<1,900-3,600> m"]
    lifts: ["lifts|lift_count", "<4-70>"]
    runs: ["runs|pistes", "<12-180>"]
    pass: ["day pass|dayPassPrice", "<cur><30-140>"]
    temp: ["summit temperature|summit_temp", "-<2-24> °C"]
    night: ["night skiing|has_night_skiing", "<bool>"]
    snow: ["snow type|Snow Conditions", "fresh powder|packed powder|wet snow|hard ice|spring slush"]
  openings:
    - "{r} in {c} has {runs} runs served by {lifts} lifts."
    - "{r} rises from {lo} at its base to {hi} at the top."
    - "A day pass at {r}, which is [popular with families|suited to beginners], costs {pass}."
    - "{r} is reporting {snow} on its {runs} runs."
  sentences:
    - "The slopes descend from a top altitude of {hi} to a base at {lo}."
    - "A day pass costs {pass}, and the resort {night?offers night skiing|does not offer night skiing}."
    - "Skiers will find {snow}, with a summit temperature of {temp}."
    - "Its {lifts} lifts serve {runs} runs."
    - "The summit temperature stood at {temp} [at dawn|this morning]."
    - "Located in {c}, it tops out at {hi}."
    - "The resort operates {lifts} lifts and {night?has night skiing|has no night skiing}."
    - "The base, at {lo}, can be reached by [shuttle|rail]."
    - "Visitors pay {pass} for a day pass, [excluding|including] [insurance|equipment hire]."
    - "[Helmets|Lessons] are [strongly] recommended."
    - "Some [upper|outlying] slopes are [closed|ungroomed]."
- name: horse race runner
  fields:
    h: ["horse|horse_name|Runner", "<brand> Star|Royal <brand>|<surname> Lad"]
    j: ["jockey|ridden_by", "<person>"]
    t: ["trainer|trainedBy", "<person>"]
    age: ["age|age_years", "<3-11>"]
    odds: ["odds|starting_odds", "<2-33>/1"]
    going: ["going|ground", "soft|heavy|firm|good|yielding|good to firm"]
    trk: ["racecourse|track", "<city>"]
    st: ["career starts|career_starts", "<8-50>"]
    w: ["career wins|careerWins", "<2-7>|0"]
    bl: ["blinkers|has_blinkers", "<bool>"]
  openings:
    - "{h} runs at {trk} with {j} in the saddle."
    - "Trained by {t}, {h} has {w} wins from {st} career starts."
    - "{h}, aged {age}, [returns from a break|steps up in distance] at {trk}."
    - "{h} is quoted at odds of {odds}."
  sentences:
    - "{j} rides for trainer {t}."
    - "The going at {trk} is {going}."
    - "At the age of {age}, the horse has made {st} career starts and won {w}."
    - "It goes off at odds of {odds} and {bl?wears blinkers|does not wear blinkers}."
    - "Trainer {t} has declared the horse [fit|ready] for {going} ground."
    - "Its career record shows {w} wins in {st} starts."
    - "The horse {bl?runs in blinkers|runs without blinkers}, and {j} takes the ride."
    - "Odds of {odds} were on offer [overnight|on Friday]."
    - "The [gelding|mare], aged {age}, will race on {going} going."
    - "The stewards will [inspect|walk] the course [at noon|beforehand]."
    - "[Entries have closed|The draw is still to be made]."
- name: sailing regatta entry
  fields:
    y: ["yacht|boat_name|Vessel", "<brand> Spirit|Sea <brand>"]
    sk: ["skipper|skipper_name", "<person>"]
    num: ["sail number|sailNo", "<A><A><A> <100-9999>"]
    crew: ["crew|crew_size", "<2-16>"]
    len: ["hull length|hull_length", "<7.0-24.0> m"]
    port: ["home port|homePort", "<city>"]
    pen: ["penalty points|penalty_pts", "<2-18>|0"]
    stat: ["entry status|status", "confirmed|withdrawn|pending|under review|waitlisted"]
    prot: ["protest lodged|protest_lodged", "<bool>"]
  openings:
    - "{y}, skippered by {sk}, sails out of {port}."
    - "The yacht {y} carries sail number {num} and a crew of {crew}."
    - "The entry for {y} in the [offshore|inshore] series is {stat}."
    - "{y} is a {len} yacht whose home port is {port}."
  sentences:
    - "Skipper {sk} leads a crew of {crew}."
    - "The boat has {pen} penalty points, and {prot?a protest has been lodged|no protest has been lodged}."
    - "Its hull measures {len}, and it races under sail number {num}."
    - "The entry is {stat}, with {sk} named as skipper."
    - "A [volunteer|mixed] crew of {crew} handles the {len} hull."
    - "The yacht was [refitted|measured] in its home port of {port}."
    - "Sail number {num} has {pen} penalty points against it."
    - "{prot?A protest was lodged|No protest was lodged}, and the entry is listed as {stat}."
    - "Based in {port}, it has [so far|to date] incurred {pen} penalty points."
    - "[Lifejackets|Radios] are [compulsory|required] on the water."
    - "The [briefing|prize-giving] will be held at the [clubhouse|marina]."
- name: swimming pool
  fields:
    p: ["pool|facility_name", "<city> Lido|<surname> Baths"]
    ln: ["lanes|lane_count", "<4-10>"]
    mn: ["min depth|minimum_depth", "<0.8-1.3> m"]
    mx: ["max depth|maximum_depth", "<1.8-5.0> m"]
    t: ["water temperature|waterTemp", "<16.0-30.0> °C"]
    adm: ["admission|entry_fee", "<cur><3.00-12.00>"]
    vis: ["weekly swimmers|swimmers_per_week", "<400-9,000>"]
    dv: ["diving board|has_diving_board", "<bool>"]
    day: ["closed on|closing_day", "<weekday>"]
  openings:
    - "{p} has {ln} lanes and charges {adm} for admission."
    - "{p} draws {vis} swimmers a week."
    - "The water at {p}, an [outdoor|indoor] pool, is kept at {t}."
    - "{p} is a pool with {ln} lanes and a maximum depth of {mx}."
  sentences:
    - "The depth runs from {mn} to {mx}."
    - "Admission costs {adm}, and the pool is closed on {day}."
    - "It reaches {mx} at its deepest and {dv?has a diving board|has no diving board}."
    - "Each week, {vis} swimmers share its {ln} lanes."
    - "The water is {t} and {mn} deep at its shallowest."
    - "It closes on {day} for [cleaning|maintenance|staff training]."
    - "[Adults|Non-members] pay {adm} for entry."
    - "The pool {dv?offers a diving board|does not offer a diving board} and receives {vis} swimmers a week."
    - "The water temperature, checked [hourly|regularly], is {t}."
    - "[A lifeguard is on duty|Caps must be worn] at all times."
    - "[Lockers|Family cubicles] are provided [free of charge|near reception]."
- name: board game club night
  fields:
    c: ["club|club_name|Group", "<city> Games Circle|<brand> Tabletop Club"]
    day: ["meeting day|meets_on", "<weekday>"]
    t: ["start time|startTime", "<time>"]
    v: ["venue|meeting_place", "the public library|a church hall|the community centre|a local pub|the students' union"]
    org: ["organiser|run_by", "<person>"]
    att: ["average attendance|avg_attendance", "<8-90>"]
    g: ["games|games_played", "<list:bridge,backgammon,go,mahjong,draughts,dominoes>"]
    beg: ["beginners accepted|beginners_accepted", "<bool>"]
    sub: ["annual subscription|annualSub", "<cur><10-85>"]
  openings:
    - "{c} meets every {day} at {v}."
    - "{org} runs {c}, where members play {g}."
    - "{c}, an [informal|established] group, has an average attendance of {att}."
    - "Sessions at {c} begin at {t} each {day}."
  sentences:
    - "Play starts at {t} at {v}."
    - "The annual subscription is {sub}, and beginners {beg?are accepted|are not accepted}."
    - "On average, {att} people turn up to play {g}."
    - "{org} organises the {day} sessions."
    - "Members pay {sub} a year, which covers [refreshments|room hire]."
    - "Meetings at {v} draw an average attendance of {att}."
    - "Beginners {beg?are accepted|are not accepted} at the club, whose games include {g}."
    - "[Enquiries|Bookings] go to the organiser, {org}."
    - "The group gathers on {day} and starts [promptly|punctually] at {t}."
    - "[Equipment is provided|No partner is needed]."
    - "A [tournament|social evening] is planned for the [spring|autumn]."
