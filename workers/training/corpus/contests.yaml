- name: student debate
  fields:
    event: ["debate|competition|Event", "<surname> Cup|<city> Union Debate|<surname> Memorial Debate"]
    date: ["date|debate_date", "<date>"]
    topic: ["topic|motion_topic|Subject", "a wealth tax|compulsory voting|the abolition of homework|nuclear power|an elected judiciary|rent controls"]
    prop: ["proposition|proposition_team|Proposing Side", "<surname> College|<city> Academy"]
    opp: ["opposition|opposition_team|Opposing Side", "<city> University|<surname> School"]
    pp: ["proposition points|proposition_score|propPoints", "<140-290>"]
    op: ["opposition points|opposition_score|oppPoints", "<140-290>"]
    best: ["best speaker|best_speaker|Best Speaker", "<person>"]
    audience: ["audience|audience_size", "<30-600>"]
    streamed: ["streamed|is_streamed|Streamed", "<bool>"]
  openings:
    - "The {event} on {date} took {topic} as its subject."
    - "{prop} proposed and {opp} opposed at the {event} on {date}."
    - "The [annual|keenly awaited|rescheduled] {event} was held on {date}."
    - "At the {event}, {prop} spoke for the proposition against {opp} in a debate on {topic}."
  sentences:
    - "Speakers met on {date} to argue over {topic}."
    - "The debate on {topic} had {prop} proposing and {opp} opposing."
    - "{prop} scored {pp} points for the proposition, while {opp} scored {op} for the opposition."
    - "The judges gave the proposition {pp} points and the opposition {op}."
    - "The opposition finished on {op} points, and {best} was named best speaker."
    - "{best} took the best speaker award before an audience of {audience}."
    - "An audience of {audience} attended, and the debate {streamed?was streamed|was not streamed}."
    - "It {streamed?was streamed|was not streamed}, and [a transcript will follow|questions were taken from the floor|timing was strict]."
    - "For the proposition, {prop} earned {pp} points with a [measured|spirited|closely argued] case."
    - "{opp}, in opposition, relied [heavily|mainly|at times] on [statistics|humour|precedent]."
    - "The best speaker, {best}, received [a medal|a book token|warm applause]."
    - "Sides were allocated [by lot|in advance|on the night]."
    - "A [reception|dinner|workshop] followed in the [library|great hall|common room]."
- name: quiz final
  fields:
    quiz: ["quiz|competition|Quiz Name", "<city> Quiz League|<surname> Shield|<brand> Brain Trophy"]
    venue: ["venue|host_venue", "the Red Lion|the <surname> Arms|<city> Library|the village hall|a riverside pub"]
    date: ["date|played_on", "<date>"]
    a: ["team A|team_a|Team A", "the Know-Alls|the Night Owls|the <city> Scholars|the Bookworms|the Wild Guessers"]
    sa: ["team A score|team_a_points|scoreA", "<28-96>"]
    b: ["team B|team_b|Team B", "the Dark Horses|the Usual Suspects|the <surname> Family|the Late Arrivals|the Magpies"]
    sb: ["team B score|team_b_points|scoreB", "<28-96>"]
    rounds: ["rounds|round_count", "<4-12>"]
    themes: ["categories|round_themes|Subjects", "<list:geography,film,science,music,history,food>"]
    master: ["quizmaster|Quizmaster|quiz_master", "<person>"]
    joker: ["jokers allowed|jokers_allowed|jokersAllowed", "<bool>"]
  openings:
    - "The {quiz} was contested at {venue} on {date}."
    - "In the {quiz}, {a} faced {b} on {date}."
    - "The {quiz} came to {venue} for a [charity|sold-out|festive] evening."
    - "The {quiz} on {date} ended with {a} on {sa} points."
  sentences:
    - "The teams sat down at {venue} on {date}."
    - "On {date}, {a} put together a score of {sa}."
    - "The final tally gave {a} {sa} points and {b} {sb}."
    - "For their part, {b} collected {sb} points over {rounds} rounds."
    - "The {rounds} rounds ranged across {themes}."
    - "Questions on {themes} were read by quizmaster {master}."
    - "{master} served as quizmaster, and jokers {joker?were allowed|were not allowed}."
    - "Jokers {joker?were allowed|were not allowed}, and [phones|notes|smartwatches] were [banned|collected|put away]."
    - "The contest between {a} and {b} was [good-natured|noisy|hard fought]."
    - "After {rounds} rounds, quizmaster {master} [drew the raffle|thanked the scorers|called time]."
    - "[Sandwiches|Pies|Hot drinks] were served at the interval."
    - "Entries for next season [open|close|are due] on [Monday|Friday|Sunday]."
- name: auction bidding duel
  fields:
    lot: ["lot|lot_no|Lot Number", "<2-480>|<10-300><A>"]
    item: ["item|description|Lot Description", "a longcase clock|a silver teapot|an oak dresser|a signed atlas|a jade figurine|a vintage motorcycle"]
    house: ["auction house|auction_house|Saleroom", "<surname> & Co|<city> Auction Rooms"]
    date: ["sale date|date", "<date>"]
    estimate: ["estimate|pre_sale_estimate", "<cur><1,000-6,000>"]
    buyer: ["winning bidder|winning_bidder|Buyer", "<person>|a private collector|an overseas dealer|<city> Museum|a telephone bidder"]
    hammer: ["winning bid|hammer_price|Hammer Price", "<cur><5,100-9,900>"]
    under: ["underbidder|runner_up_bidder", "<person>|a local dealer|an online bidder|a family trust|<surname> Antiques"]
    ubid: ["underbid|underbidder_top_bid", "<cur><4,000-5,000>"]
    bids: ["bids placed|bid_count|numBids", "<6-58>"]
    export: ["export licence required|export_licence_required", "<bool>"]
  openings:
    - "Lot {lot}, {item}, came up at {house} on {date}."
    - "{house} offered {item} as lot {lot}."
    - "Lot {lot}, {item} [from a country house|in original condition|fresh to the market], fetched {hammer}."
    - "Bidding for lot {lot} at {house} on {date} was [brisk|cautious|prolonged]."
  sentences:
    - "The piece, {item}, was catalogued by {house}."
    - "It went under the hammer at {house} on {date} with an estimate of {estimate}."
    - "Estimated at {estimate}, it was knocked down to {buyer} for {hammer}."
    - "The winning bid of {hammer} came from {buyer}, while {under} stopped at {ubid}."
    - "The underbidder, {under}, went as far as {ubid}."
    - "The underbid stood at {ubid}, and {bids} bids were placed in all."
    - "The lot attracted {bids} bids, and an export licence {export?is required|is not required}."
    - "An export licence {export?will be required|will not be required}, and [collection|shipping|insurance] is the buyer's responsibility."
    - "It went to {buyer}, with {under} as the [disappointed|persistent|gracious] underbidder."
    - "The hammer price of {hammer} excludes [commission|tax|the buyer's premium]."
    - "The [provenance|condition report|attribution] was [questioned|published|checked] beforehand."
    - "The saleroom was [packed|hushed|unusually quiet]."
- name: local referendum
  fields:
    place: ["municipality|area|Voting Area", "<city>|<surname> County"]
    question: ["proposal|ballot_question|Measure", "a tourist tax|a new tram line|Sunday trading|an elected mayor|water fluoridation|the sale of the airfield"]
    date: ["polling day|vote_date|Date", "<date>"]
    pro: ["votes for|votes_for|Votes in Favour", "<4,000-60,000>"]
    con: ["votes against|votes_against|votesAgainst", "<4,000-60,000>"]
    spoilt: ["spoilt ballots|spoilt_ballots|Spoilt", "<12-700>"]
    turnout: ["turnout|turnout_pct", "<28.0-84.0>%"]
    change: ["turnout change|turnout_delta|Change in Turnout", "<change> points"]
    binding: ["binding|is_binding|Binding", "<bool>"]
    officer: ["counting officer|counting_officer", "<person>"]
  openings:
    - "Voters in {place} had their say on {question} on {date}."
    - "A referendum in {place} on {question} drew {pro} votes for and {con} against."
    - "After a [lengthy|heated|low-key] campaign, {place} went to the polls on {date}."
    - "{place} has held a referendum on {question}, [prompted by a petition|as promised|at the council's request]."
  sentences:
    - "The question of {question} was put to voters on {date}."
    - "Polling on {date} produced {pro} votes in favour and {con} against."
    - "The count showed {pro} votes for, {con} against and {spoilt} spoilt ballots."
    - "Some {spoilt} ballots were spoilt on a turnout of {turnout}."
    - "Turnout {change?rose by #|fell by #} to {turnout}."
    - "Turnout {change?was up #|was down #}, and the result {binding?is binding|is not binding}."
    - "The vote {binding?is binding|is not binding}, and {officer} acted as counting officer."
    - "Counting officer {officer} declared the figures [shortly before dawn|at the town hall|after a recount]."
    - "Opponents of {question} mustered {con} votes, [postal ballots included|official figures show|by the final count]."
    - "[Observers|Campaigners|Commentators] remarked on the {turnout} turnout."
    - "The council will [consider|debate|formally note] the outcome on [Tuesday|Wednesday|Thursday]."
    - "Polling passed off [smoothly|peacefully|without incident]."
- name: split test
  fields:
    test: ["experiment|test_id|Test Name", "EXP-<100-999>|<brand>-<10-99>"]
    element: ["element tested|element_tested|Tested Element", "the checkout button|a shorter sign-up form|the pricing page|a welcome email|search filters|the homepage banner"]
    start: ["start date|launched|startDate", "<date>"]
    length: ["duration|run_length", "<7-42> days|<2-8> weeks"]
    cu: ["control users|control_users|Users (control)", "<2,000-90,000>"]
    vu: ["variant users|variant_users|Users (variant)", "<2,000-90,000>"]
    cr: ["control conversion|control_conversion_rate", "<1.0-9.9>%"]
    vr: ["variant conversion|variant_conversion_rate", "<1.0-9.9>%"]
    basket: ["order value change|order_value_delta", "<change>%"]
    sig: ["significant|is_significant|Significant", "<bool>"]
    status: ["status|test_status", "complete|paused|archived|under analysis|awaiting sign-off"]
  openings:
    - "Experiment {test}, a test of {element}, began on {start}."
    - "Test {test} examined {element} for {length} from {start}."
    - "The [growth|design|product] team ran experiment {test} on {element}."
    - "In experiment {test}, the control converted at {cr} and the variant at {vr}."
  sentences:
    - "Testing of {element} started on {start} and ran for {length}."
    - "Over {length}, {cu} users saw the control and {vu} saw the variant."
    - "The control converted {cr} of its {cu} users, while the variant converted {vr} of its {vu}."
    - "Conversion came to {cr} for the control against {vr} for the variant."
    - "The variant had a conversion rate of {vr}, and order value {basket?rose #|fell #}."
    - "Order value {basket?increased by #|decreased by #}, and the result {sig?is significant|is not significant}."
    - "The difference {sig?was significant|was not significant}, and the test is now {status}."
    - "The experiment is {status}, and [a follow-up is planned|the dashboard has been shared|no decision has been taken]."
    - "The variant was shown to {vu} users, [randomly assigned|all on mobile|excluding staff]."
    - "Launched [quietly|on schedule|worldwide] on {start}, it is currently {status}."
    - "[Seasonality|Novelty|Bot traffic] may have [influenced|skewed|affected] the figures."
    - "The findings should be read [with caution|in context|alongside user feedback]."
- name: match racing regatta
  fields:
    regatta: ["regatta|event|Regatta Name", "<city> Match Cup|<surname> Challenge|<brand> Trophy"]
    water: ["race area|waters|Course Area", "<surname> Sound|<city> Bay|Lake <surname>|the outer harbour|the estuary"]
    date: ["date|race_day", "<date>"]
    def: ["defender|defending_yacht", "Sea Sprite|Northern Star|Halcyon|Lady <surname>|Spindrift"]
    chal: ["challenger|challenging_yacht", "Kestrel|Blue Heron|Valiant|Spirit of <city>|Mistral"]
    dw: ["defender race wins|defender_wins", "0|<2-7>"]
    cw: ["challenger race wins|challenger_wins", "<2-7>"]
    wind: ["wind speed|wind|Wind", "<5-28> knots"]
    sea: ["sea state|sea_state|Water", "choppy|flat|rough|lumpy|calm"]
    protest: ["protest lodged|protest_lodged|isProtestLodged", "<bool>"]
  openings:
    - "The {regatta} was sailed on {water} on {date}."
    - "{def} defended the {regatta} against the challenger {chal} on {date}."
    - "The {regatta} [returned|moved|brought spectators] to {water} on {date}."
    - "In the {regatta}, the defender {def} met {chal} on {water}."
  sentences:
    - "Racing took place on {water} on {date}."
    - "On {date}, {def} lined up as defender and {chal} as challenger."
    - "{def} won {dw} races as defender, while the challenger, {chal}, won {cw}."
    - "The defender took {dw} races and the challenger {cw}."
    - "The challenger claimed {cw} race wins in {wind} of wind."
    - "The wind blew at {wind} over {sea} water."
    - "The water was {sea}, and a protest {protest?was lodged|was not lodged}."
    - "A protest {protest?has been lodged|has not been lodged}, [the race officer confirmed|the club said|according to the jury]."
    - "The challenger {chal}, [newly refitted|crewed by amateurs|flying new sails], recorded {cw} race wins."
    - "The defender, {def}, was [towed in|hauled out|remeasured] afterwards."
    - "Crews described the {sea} conditions as [testing|familiar|enjoyable]."
    - "[Prize-giving|The crew supper|A parade of sail] is set for [Saturday|Sunday|Friday]."
    - "Lifejackets were [compulsory|inspected|worn throughout]."
- name: esports series
  fields:
    event: ["tournament|event_name|Tournament", "<brand> Masters|<city> Invitational|<brand> Pro League"]
    stage: ["stage|bracket_stage|Round", "group stage|upper bracket|lower bracket|grand final|play-in round|qualifier"]
    date: ["date|series_date", "<date>"]
    blue: ["blue side|blue_team|Blue Team", "Team <brand>|<city> Dragons|<brand> Gaming"]
    red: ["red side|red_team|Red Team", "<brand> Esports|<city> Phantoms|<brand> Squad"]
    bk: ["blue kills|blue_team_kills|killsBlue", "<8-74>"]
    rk: ["red kills|red_team_kills|killsRed", "<8-74>"]
    mvp: ["MVP|mvp|Series MVP", "<brand>|<person>"]
    viewers: ["peak viewers|peak_viewers|Peak Audience", "<4,000-900,000>"]
    length: ["duration|series_length", "<38-190> minutes"]
    online: ["played online|played_online|isPlayedOnline", "<bool>"]
  openings:
    - "The {stage} of the {event} was played on {date}."
    - "{blue} took on {red} in the {stage} of the {event}."
    - "The {event} [resumed|continued|drew fans] with {blue} against {red}."
    - "At the {event} on {date}, {blue} recorded {bk} kills."
  sentences:
    - "The series formed part of the {stage} on {date}."
    - "On {date}, {blue} played on the blue side and {red} on the red."
    - "{blue} racked up {bk} kills, while {red} finished with {rk}."
    - "The kill count read {bk} for the blue side and {rk} for the red."
    - "The red side logged {rk} kills, and {mvp} was voted MVP."
    - "MVP honours went to {mvp}, and the audience peaked at {viewers} viewers."
    - "A peak of {viewers} viewers followed a series lasting {length}."
    - "It ran for {length} and {online?was played online|was not played online}."
    - "The {stage} {online?was played online|was not played online}, and [replays are available|the latest patch was in use|commentary was multilingual]."
    - "{mvp}, the MVP, credited [teamwork|the coach|long practice] in a [brief|cheerful|backstage] interview."
    - "Viewership peaked at {viewers} [across all platforms|late in the evening|despite the hour]."
    - "[Rosters|Seedings|Map picks] are locked on [Thursday|Monday|Saturday]."
    - "The organisers [promised|announced|ruled out] a change of format."
- name: mayoral runoff
  fields:
    city: ["city|municipality|City", "<city>"]
    date: ["runoff date|election_date|Date", "<date>"]
    inc: ["incumbent|incumbent_name|Sitting Mayor", "<person>"]
    iv: ["incumbent votes|incumbent_votes", "<9,000-120,000>"]
    chal: ["challenger|challenger_name|Challenger", "<person>"]
    cv: ["challenger votes|challengerVotes", "<9,000-120,000>"]
    counted: ["precincts counted|precincts_counted_pct", "<55-100>%"]
    issue: ["main issue|top_issue|Key Campaign Issue", "housing|crime|a stadium deal|potholes|the city budget|school funding"]
    recount: ["recount requested|recount_requested|Recount Requested", "<bool>"]
    term: ["term length|term_of_office", "<3-6> years"]
  openings:
    - "{city} held its mayoral runoff on {date}."
    - "The incumbent, {inc}, faced {chal} in the {city} mayoral runoff on {date}."
    - "A [bruising|subdued|costly] mayoral race in {city} reached its runoff on {date}."
    - "In {city}, sitting mayor {inc} has polled {iv} votes in the runoff."
  sentences:
    - "On {date}, the incumbent, {inc}, received {iv} votes."
    - "Incumbent {inc} has {iv} votes, and challenger {chal} has {cv}."
    - "The challenger, {chal}, stands on {cv} votes with {counted} of precincts counted."
    - "With {counted} of precincts counted, the incumbent has {iv} votes to the challenger's {cv}."
    - "Counting is complete in {counted} of precincts after a campaign dominated by {issue}."
    - "The main issue was {issue}, and a recount {recount?has been requested|has not been requested}."
    - "A recount {recount?was requested|was not requested}, and the term of office runs for {term}."
    - "At stake is a term of {term}, beginning [in the new year|after certification|next month]."
    - "Challenger {chal} spent the evening [with supporters|at home|out of the spotlight]."
    - "[Exit polls|Doorstep interviews|Local papers] singled out {issue} as the main issue."
    - "The totals remain [unofficial|provisional|uncertified]."
    - "[Absentee|Overseas|Disputed] ballots will be examined on [Monday|Wednesday|Friday]."
- name: baking contest
  fields:
    show: ["contest|show_name|Competition", "<city> Bake-Off|<surname> Baking Cup|<city> Pastry Prize"]
    bake: ["set bake|challenge|Set Task", "a lemon tart|sourdough|a fruit loaf|choux buns|a layered sponge|gingerbread"]
    date: ["date|judged_on", "<date>"]
    winner: ["winner|Winner|winning_baker", "<person>"]
    ws: ["winner's score|winner_score", "<86-99>"]
    runner: ["runner-up|runner_up|Runner-Up", "<person>"]
    rs: ["runner-up score|runner_up_score", "<68-85>"]
    entrants: ["entrants|entry_count|No. of Bakers", "<6-70>"]
    limit: ["time limit|time_allowed", "<2-5> hours|<45-150> minutes"]
    blind: ["judged blind|judged_blind|isJudgedBlind", "<bool>"]
    prize: ["prize|top_prize", "a stand mixer|<cur><50-900>|a silver whisk|a cookery course|a hamper|flour for a year"]
  openings:
    - "Bakers in the {show} were asked to make {bake} on {date}."
    - "{winner} won the {show} on {date} with a score of {ws}."
    - "The {show} was judged on {date} in a [sweltering|crowded|draughty] marquee."
    - "The {show} went to {winner}, [a newcomer|a retired teacher|a self-taught baker], ahead of runner-up {runner}."
  sentences:
    - "The task set on {date} was {bake}."
    - "Judging on {date} ended in victory for {winner}, who scored {ws}."
    - "{winner} won with {ws}, while {runner} was runner-up on {rs}."
    - "Runner-up {runner} scored {rs} in a field of {entrants} entrants."
    - "The {entrants} entrants each had {limit} to finish."
    - "The time limit was {limit}, and entries {blind?were judged blind|were not judged blind}."
    - "The bakes {blind?were judged blind|were not judged blind}, and the prize was {prize}."
    - "The winner, {winner}, takes home {prize} along with [a rosette|a certificate|bragging rights]."
    - "Given {limit} to produce {bake}, competitors worked [calmly|frantically|in silence]."
    - "The winning score was {ws} and the runner-up's {rs}, with [texture|flavour|presentation] weighing most."
    - "Leftovers were [sold|donated|shared out] [afterwards|for charity|on the day]."
    - "The standard was called [exceptional|uneven|encouraging]."
- name: boxing bout
  fields:
    card: ["event|fight_card|Bill", "<city> Fight Night|<brand> Boxing Gala|<surname> Promotions Showcase"]
    division: ["weight class|division|weightClass", "flyweight|lightweight|welterweight|middleweight|heavyweight|featherweight"]
    date: ["date|bout_date", "<date>"]
    red: ["red corner|red_corner|Red Corner", "<person>"]
    blue: ["blue corner|blue_corner|Blue Corner", "<person>"]
    rp: ["red punches landed|red_punches_landed", "<40-260>"]
    bp: ["blue punches landed|blue_punches_landed", "<40-260>"]
    rounds: ["rounds fought|rounds|Rounds", "<4-12>"]
    kd: ["knockdowns|knockdown_count", "0|<2-4>"]
    title: ["title fight|title_fight|isTitleFight", "<bool>"]
    ref: ["referee|Referee", "<person>"]
  openings:
    - "The {card} staged a {division} bout on {date}."
    - "{red} fought {blue} at {division} on the {card} bill."
    - "At the {card}, {red} and {blue} [finally|again|at last] shared a ring."
    - "A {division} contest [opened|closed|headlined] the {card}."
  sentences:
    - "The {division} bout took place on {date}, with {red} in the red corner."
    - "{red} boxed out of the red corner and {blue} out of the blue."
    - "{red} landed {rp} punches, while {blue} landed {bp}."
    - "The red corner connected with {rp} punches and the blue corner with {bp} over {rounds} rounds."
    - "The fight went {rounds} rounds and produced {kd} knockdowns."
    - "There were {kd} knockdowns, and the bout {title?was a title fight|was not a title fight}."
    - "It {title?was a title fight|was not a title fight}, and {ref} refereed."
    - "Referee {ref} issued a warning for [holding|low blows|use of the head]."
    - "From the blue corner, {blue} landed {bp} punches, [mostly jabs|many to the body|by the official count]."
    - "After {rounds} rounds, the boxers [embraced|were seen by the doctor|left to applause]."
    - "A [rematch|purse dispute|retirement] has been [rumoured|denied|discussed]."
    - "The weigh-in was held on [Friday|Thursday|the eve of the contest]."
- name: blind taste test
  fields:
    panel: ["tasting|panel_id|Session", "TT-<100-999>|<A><10-99>"]
    product: ["product type|category|Product", "cola|dark chocolate|instant coffee|ketchup|vanilla ice cream|olive oil"]
    date: ["date|tasting_date", "<date>"]
    tasters: ["tasters|panel_size|No. of Tasters", "<24-200>"]
    brand: ["leading brand|leading_brand", "<brand>"]
    bs: ["leading brand score|leading_brand_score", "<4.0-9.5>"]
    own: ["own label|own_label_name", "<surname>'s Basics|<brand> Value|<brand> Everyday"]
    os: ["own label score|own_label_score", "<4.0-9.5>"]
    undecided: ["undecided tasters|undecided_count", "0|<2-15>"]
    criteria: ["criteria|judged_on", "<list:aroma,sweetness,texture,aftertaste,colour,balance>"]
    paid: ["tasters paid|tasters_paid|Tasters Paid", "<bool>"]
  openings:
    - "Tasting {panel} compared {product} on {date}."
    - "On {date}, {tasters} tasters sampled {product} in session {panel}."
    - "Session {panel} set the leading brand, {brand}, against the own label {own} [in plain cups|under red light|side by side]."
    - "An [independent|informal|extended] tasting of {product} was logged as session {panel}."
  sentences:
    - "The {product} was put before {tasters} tasters on {date}."
    - "The panel of {tasters} gave the leading brand, {brand}, a score of {bs}."
    - "Leading brand {brand} scored {bs}, while the own label, {own}, scored {os}."
    - "The own label {own} earned {os}, with {undecided} tasters undecided."
    - "Samples were judged on {criteria}, and {undecided} tasters could not decide."
    - "Marks were awarded for {criteria}, and the tasters {paid?were paid|were not paid}."
    - "Scores averaged {bs} for the leading brand and {os} for the own label."
    - "The tasters {paid?were paid|were not paid}, and [water|crackers|sliced apple] came between samples."
    - "The own label, {own}, was bought [anonymously|locally|off the shelf]."
    - "All {tasters} tasters marked the samples [privately|independently|on paper]."
    - "[Price|Packaging|Nutrition] played no part in the marking."
    - "Taste is, [of course|after all|admittedly], [subjective|personal|hard to measure]."
- name: rowing challenge
  fields:
    race: ["race|fixture|Race Name", "<city> Boat Race|<surname> Challenge Plate|<city> Bridges Race"]
    river: ["river|course_river", "River <surname>|<city> Canal"]
    date: ["date|race_date", "<date>"]
    dist: ["distance|course_length", "<1,500-6,800> m|<1.2-4.3> miles"]
    north: ["north station crew|north_crew", "<city> Rowing Club|<surname> College"]
    nt: ["north crew time|north_time", "<6-9>:<10-59>.<0-9>"]
    south: ["south station crew|south_crew", "<city> University|<surname> Boat Club"]
    st: ["south crew time|south_time", "<6-9>:<10-59>.<0-9>"]
    stream: ["stream|stream_conditions|Flow", "slack|strong|moderate|swirling|gentle"]
    record: ["course record broken|course_record_broken", "<bool>"]
    umpire: ["umpire|Umpire|race_umpire", "<person>"]
  openings:
    - "The {race} was rowed on the {river} on {date}."
    - "{north} and {south} raced over {dist} in the {race}."
    - "[Crowds|Supporters|Former oarsmen] lined the {river} for the {race} on {date}."
    - "The {race} covered {dist} of the {river} on {date}."
  sentences:
    - "Crews took to the {river} on {date} for a course of {dist}."
    - "{north} covered the {dist} in {nt}."
    - "{north} clocked {nt} from the north station, and {south} clocked {st} from the south."
    - "{south} came home in {st} on a {stream} stream."
    - "The stream was {stream}, and the course record {record?was broken|was not broken}."
    - "The course record {record?was broken|was not broken}, and {umpire} umpired."
    - "The north crew was timed at {nt} and the south crew at {st}."
    - "Umpire {umpire} [repeatedly|briefly|firmly] warned the coxes about their [steering|line|spacing]."
    - "{south}, on the south station, raced in a [borrowed|new|repaired] boat."
    - "{north} had the north station, [having won the toss|as last year|by agreement]."
    - "The start was [delayed|clean|brought forward]."
    - "The [reserves|veterans|juniors] race on [Sunday|Saturday|Wednesday]."
- name: host city vote
  fields:
    games: ["event|event_to_host|Championship", "World Choir Games|Student Winter Games|International Garden Expo|World Puzzle Championship|Masters Athletics Festival"]
    year: ["edition|event_year", "<2027-2040>"]
    date: ["vote date|decided_on", "<date>"]
    host: ["chosen host|winning_city|Host Selected", "<city>"]
    hv: ["host votes|winning_city_votes", "<45-70>"]
    rival: ["rival bidder|losing_city|Runner-Up City", "<city>"]
    rv: ["rival votes|losing_city_votes", "<12-44>"]
    abst: ["abstentions|abstained|Abstentions", "0|<2-9>"]
    secret: ["secret ballot|secret_ballot|isSecretBallot", "<bool>"]
    budget: ["proposed budget|bid_budget", "<cur><8-900> million"]
  openings:
    - "The host of the {year} {games} was decided on {date}."
    - "{host} will stage the {games} in {year}."
    - "Delegates awarded the {games} to {host} on {date} after [final presentations|months of lobbying|a long afternoon]."
    - "{host} beat {rival} for the right to hold the {games}."
  sentences:
    - "The vote on the {year} edition was taken on {date}."
    - "On {date}, {host} was chosen with {hv} votes."
    - "{host} secured {hv} votes to the {rv} cast for {rival}."
    - "The losing bid from {rival} drew {rv} votes, and there were {abst} abstentions."
    - "There were {abst} abstentions, and the vote {secret?was a secret ballot|was not a secret ballot}."
    - "The decision {secret?was made by secret ballot|was not made by secret ballot}, and the proposed budget is {budget}."
    - "The winning city polled {hv} votes and its rival {rv}, with {abst} abstentions."
    - "The proposed budget of {budget} has been called [modest|ambitious|realistic]."
    - "{rival}, the beaten bidder, [may try again|offered its congratulations|has asked for feedback]."
    - "Planning for {year} begins [immediately|in earnest|next spring], with a proposed budget of {budget}."
    - "[Sustainability|Legacy|Accessibility] featured [prominently|repeatedly|briefly] in the presentations."
    - "A contract has still to be [signed|drafted|ratified]."
- name: sheepdog trial run-off
  fields:
    trial: ["trial|trial_name|Event", "<surname> Valley Trials|<city> Sheepdog Trials|<surname> Fell Trials"]
    date: ["date|trial_date", "<date>"]
    class: ["class|Class|trial_class", "open|novice|nursery|intermediate|young handler"]
    local: ["local dog|local_entry", "Moss|Fly|Cap|Jess|Sweep|Nell"]
    lp: ["local dog points|local_points", "<58-99>"]
    guest: ["visiting dog|visiting_entry", "Glen|Meg|Roy|Tess|Spot|Floss"]
    gp: ["visiting dog points|visiting_points", "<58-99>"]
    sheep: ["sheep per run|sheep_per_run", "<3-10>"]
    temper: ["sheep behaviour|sheep_behaviour", "flighty|stubborn|settled|lively|wary"]
    judge: ["judge|Judge|judged_by", "<person>"]
    qualifier: ["national qualifier|national_qualifier|isNationalQualifier", "<bool>"]
  openings:
    - "The {class} class at the {trial} was run on {date}."
    - "Local dog {local} met the visitor {guest} at the {trial} on {date}."
    - "The {trial} went ahead on {date} [on a sloping field|despite the mud|before a small crowd]."
    - "At the {trial}, the local dog, {local}, earned {lp} points in the {class} class."
  sentences:
    - "The run-off on {date} was in the {class} class."
    - "In the {class} class, local dog {local} was awarded {lp} points."
    - "The local dog, {local}, scored {lp} points, and the visiting dog, {guest}, scored {gp}."
    - "The visitor {guest} made {gp} points working {sheep} sheep."
    - "Each run used {sheep} sheep, which proved {temper}."
    - "The sheep were {temper}, and {judge} did the judging."
    - "{judge} judged the event, which {qualifier?was a national qualifier|was not a national qualifier}."
    - "The trial {qualifier?counts as a national qualifier|does not count as a national qualifier}, and [entries were up|admission was free|it is run by volunteers]."
    - "Judge {judge} gave the local dog {lp} points and the visiting dog {gp} [after some thought|without hesitation|on the day]."
    - "The visiting dog, {guest}, was [notably|unusually|especially] [quiet|keen|patient] at the pen."
    - "Proceeds go to the [air ambulance|village school|hospice]."
    - "Spectators' dogs must be [kept on leads|left in the shade|under control]."
- name: moot court final
  fields:
    moot: ["moot|competition|Moot Name", "<surname> Moot|<city> Advocacy Cup|<surname> Mooting Prize"]
    law: ["area of law|legal_area|Subject Area", "contract|criminal|maritime|environmental|employment|copyright"]
    date: ["date|hearing_date", "<date>"]
    app: ["appellant|appellant_team|For the Appellant", "<city> Law School|<surname> College"]
    resp: ["respondent|respondent_team|For the Respondent", "<city> University|<surname> Institute"]
    am: ["appellant marks|appellant_score", "<55-96>"]
    rm: ["respondent marks|respondent_score", "<55-96>"]
    bench: ["presiding judge|presiding_judge", "Judge <surname>|Professor <surname>|<person>"]
    time: ["speaking time|time_per_side", "<15-45> minutes"]
    rebuttal: ["rebuttal permitted|rebuttal_permitted|rebuttalPermitted", "<bool>"]
  openings:
    - "The {moot} on {date} turned on a point of {law} law."
    - "{app} appeared for the appellant and {resp} for the respondent in the {moot}."
    - "The {moot} was argued on {date} in [a real courtroom|full robes|the old senate room]."
    - "A [fictitious|knotty|topical] problem in {law} law was set for the {moot}."
  sentences:
    - "The case, in {law} law, was heard on {date}."
    - "On {date}, {app} argued for the appellant against {resp}."
    - "{app} received {am} marks for the appellant, while {resp} received {rm} for the respondent."
    - "The bench awarded the appellant {am} marks and the respondent {rm}."
    - "The respondent was given {rm} marks, with {bench} presiding."
    - "{bench} presided, allowing each side {time} of speaking time."
    - "Each side could speak for {time}, and rebuttal {rebuttal?was permitted|was not permitted}."
    - "Rebuttal {rebuttal?was permitted|was not permitted}, and interruptions from the bench were [frequent|rare|courteous]."
    - "Presiding, {bench} stressed the value of [brevity|candour|preparation]."
    - "For the respondent, {resp} [cited|distinguished|leaned on] a recent ruling in {law} law."
    - "Written [submissions|outlines|bundles] were exchanged on [Monday|Tuesday|Friday]."
    - "The judgment has no [legal force|effect outside the competition|value as precedent]."
- name: school house fundraising challenge
  fields:
    school: ["school|school_name|School", "<surname> Academy|<city> High School|<surname> Primary"]
    activity: ["challenge|activity|Fundraiser", "a sponsored walk|a readathon|a cake sale|car washing|a talent show|a silent disco"]
    month: ["month|held_in", "<month>"]
    oak: ["Oak House total|oak_house_raised", "<cur><150-990>"]
    elm: ["Elm House total|elm_house_raised", "<cur><150-990>"]
    ash: ["Ash House total|ash_house_raised", "<cur><150-990>"]
    pupils: ["pupils taking part|pupils_taking_part|Participants", "<60-900>"]
    growth: ["donation growth|donations_change", "<change>%"]
    cause: ["beneficiary|good_cause|In Aid Of", "a local hospice|the food bank|flood relief|a new minibus|<city> Animal Rescue|guide dog training"]
    matched: ["donations matched|donations_matched|donationsMatched", "<bool>"]
  openings:
    - "The houses at {school} competed to raise money through {activity} in {month}."
    - "In {month}, {school} ran {activity} in aid of {cause}."
    - "[Friendly|Fierce|Traditional] rivalry marked the house fundraiser at {school} in {month}."
    - "At {school}, {activity} brought in {oak} for Oak House and {elm} for Elm House."
  sentences:
    - "The challenge, held in {month}, took the form of {activity}."
    - "During {month}, Oak House collected {oak}."
    - "Oak House raised {oak}, Elm House {elm} and Ash House {ash}."
    - "Elm House brought in {elm}, while Ash House reached {ash}."
    - "Ash House contributed {ash}, and {pupils} pupils took part across the school."
    - "With {pupils} pupils taking part, donations {growth?grew by #|fell by #}."
    - "Donations {growth?were up #|were down #}, and the money goes to {cause}."
    - "The proceeds will support {cause}, and donations {matched?are being matched|are not being matched}."
    - "Donations {matched?were matched|were not matched}, and [late pledges are welcome|the office is still counting coins|receipts are available]."
    - "The head teacher [thanked|congratulated|wrote to] the {pupils} pupils who took part."
    - "The beneficiary, {cause}, was chosen [by the school council|by ballot|unanimously]."
    - "Totals will be read out in [assembly|form time|the dining hall] on [Monday|Thursday|Friday]."
    - "Parents were [generous|supportive|closely involved] throughout."
