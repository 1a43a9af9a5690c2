- name: staff record
  fields:
    n: ["employee|full_name|Staff Member", "<person>"]
    j: ["job title|role|jobTitle", "<job>"]
    d: ["department|dept", "Finance|Operations|Customer Care|Legal|Engineering|Design"]
    o: ["office|office_location", "<city>"]
    s: ["start date|joined", "<date>"]
    m: ["line manager|reports_to", "<person>"]
    pay: ["salary|Annual Salary", "<cur><24,000-120,000>"]
    ch: ["pay change|pay_delta", "<change>%"]
    r: ["remote|is_remote", "<bool>"]
  openings:
    - "{n} works as a {j} in the {d} department."
    - "{n} joined on {s} and reports to {m}."
    - "{n} is a [full-time|permanent] {j} attached to the {o} office."
    - "{n}, a {j} in {d}, earns a salary of {pay}."
  sentences:
    - "They joined on {s} and belong to the {o} office."
    - "Their salary stands at {pay} after {ch?a rise of #|a cut of #}."
    - "The position {r?is remote|is not remote}, and {m} is the line manager."
    - "As a {j}, they report to {m}."
    - "The {pay} salary is reviewed [annually|each spring]."
    - "They are part of the {d} department at the {o} office."
    - "Pay {ch?rose #|fell #} following a [regrading|contract review]."
    - "Having started on {s}, they now hold the post of {j}."
    - "Their work in {d} {r?is remote|is not remote}."
    - "The [probation period|induction] has been [completed|extended]."
    - "This record is [strictly confidential|held securely]."
- name: job candidate
  fields:
    n: ["candidate|applicant_name", "<person>"]
    j: ["position|applied_for", "<job>"]
    x: ["years of experience|years_experience", "<2-25>"]
    sk: ["skills|keySkills", "<list:negotiation,data analysis,budgeting,public speaking,scheduling,copywriting>"]
    pay: ["expected salary|Salary Expectation", "<cur><28,000-110,000>"]
    nt: ["notice period|notice", "<2-12> weeks"]
    src: ["source|found_via", "a referral|an agency|the careers page|a job fair|social media"]
    rl: ["willing to relocate|willingToRelocate", "<bool>"]
  openings:
    - "{n} has applied for the position of {j}."
    - "{n} brings {x} years of experience and skills in {sk}."
    - "{n}, who came to us through {src}, has been [shortlisted|interviewed]."
    - "With {x} years of experience, {n} is a [promising|strong] candidate for the {j} role."
  sentences:
    - "They expect a salary of {pay} and must give notice of {nt}."
    - "Their skills include {sk}."
    - "The candidate {rl?is willing to relocate|is not willing to relocate} and has {x} years of experience."
    - "The application for the {j} post arrived through {src}."
    - "Their salary expectation of {pay} is [negotiable|within budget]."
    - "After {x} years of experience, they list {sk} among their skills."
    - "A notice period of {nt} applies, and they {rl?are willing to relocate|are not willing to relocate}."
    - "Sourced through {src}, the applicant is seeking a salary of {pay}."
    - "They could [start|join] after serving notice of {nt}."
    - "Any offer is [subject to references|conditional]."
    - "A [panel interview|phone call] is planned for [Tuesday|next week]."
- name: performance review
  fields:
    n: ["employee|reviewee", "<person>"]
    rv: ["reviewer|reviewed_by", "<person>"]
    d: ["review date|reviewDate", "<date>"]
    rt: ["rating|Overall Rating", "outstanding|strong|satisfactory|below expectations|on track|inconsistent"]
    gm: ["goals met|goals_met", "<2-6>"]
    gs: ["goals set|goals_set", "<6-10>"]
    st: ["strength|main_strength", "attention to detail|a calm manner|mentoring|clear writing|an eye for design"]
    dv: ["development area|developmentArea", "delegation|time management|presenting|record keeping|commercial awareness"]
    pr: ["promoted|is_promoted", "<bool>"]
  openings:
    - "{rv} reviewed the performance of {n} on {d}."
    - "{n} met {gm} of the {gs} goals set."
    - "In the [mid-year|annual] appraisal, {n} was rated {rt}."
    - "{n}, whose strength lies in {st}, was rated {rt} by {rv}."
  sentences:
    - "Of {gs} goals set, {gm} were met."
    - "The review names {st} as a strength and {dv} as an area for development."
    - "They were rated {rt} and {pr?have been promoted|have not been promoted}."
    - "The reviewer, {rv}, identified {dv} as a development area."
    - "[Colleagues|Clients] point to {st} as a strength."
    - "The review on {d} recorded {gm} goals as met."
    - "[Coaching|Training] will support their development in {dv}."
    - "The employee, who was set {gs} goals, {pr?was promoted|was not promoted}."
    - "On {d}, {rv} rated their work {rt}."
    - "New [objectives] will be agreed [jointly|shortly]."
    - "The discussion was [open|frank] and [constructive]."
- name: customer profile
  fields:
    n: ["customer|customer_name", "<person>"]
    c: ["city|home_city", "<city>"]
    y: ["customer since|customerSince", "<year>"]
    o: ["orders|order_count", "<2-180>"]
    rt: ["items returned|items_returned", "0|<2-14>"]
    sp: ["lifetime spend|Total Spent", "<cur><120-19,000>"]
    fav: ["favourite category|top_category", "books|kitchenware|toys|home office|gardening|menswear"]
    ch: ["spend change|spend_growth", "<change>%"]
    nl: ["newsletter|hasNewsletter", "<bool>"]
  openings:
    - "{n} of {c} has been a customer since {y}."
    - "{n} has spent {sp} across {o} orders."
    - "{n} is a [loyal|frequent] shopper whose favourite category is {fav}."
    - "A customer since {y}, {n} has placed {o} orders."
  sentences:
    - "They have placed {o} orders and returned {rt} items."
    - "Lifetime spending totals {sp}, with {fav} their favourite category."
    - "The customer lives in {c} and {nl?receives the newsletter|does not receive the newsletter}."
    - "Their spending {ch?has risen by #|has dropped by #} [recently|this season]."
    - "Since becoming a customer in {y}, they have spent {sp}."
    - "Most of their {o} orders were placed [by phone|through the app]."
    - "They favour the {fav} category and {nl?get the newsletter|do not get the newsletter}."
    - "Spend {ch?is up #|is down #}, while {rt} items have been returned."
    - "Based in {c}, they first became a customer in {y}."
    - "They prefer to be contacted by [email|text message]."
    - "A [personalised offer|courtesy call] is [recommended|planned]."
- name: training course
  fields:
    n: ["course|course_title", "Practical Bookkeeping|Writing for Work|Data Basics|Leading Teams|Workplace Safety"]
    t: ["tutor|instructor", "<person>"]
    lv: ["level|courseLevel", "beginner|intermediate|advanced|foundation|expert"]
    du: ["duration|length", "<2-14> weeks|<6-40> hours"]
    s: ["start date|starts_on", "<date>"]
    fee: ["fee|Course Fee", "<cur><60-1,900>"]
    pl: ["places left|places_remaining", "0|<2-24>"]
    ce: ["certificate|hasCertificate", "<bool>"]
  openings:
    - "{n} is a {lv} course taught by {t}."
    - "{n} starts on {s} and runs for {du}."
    - "{n} is an [online course|evening class] with a fee of {fee}."
    - "{t} teaches {n} over {du}, beginning on {s}."
  sentences:
    - "The fee is {fee}, and {pl} places remain."
    - "Pitched at {lv} level, it lasts {du}."
    - "The course is taught by {t} and {ce?leads to a certificate|does not lead to a certificate}."
    - "Classes begin on {s}, with {pl} places left."
    - "The {fee} fee covers [all materials|the final assessment]."
    - "Learners study for {du} through [hands-on|interactive] [workshops|exercises]."
    - "A certificate {ce?is awarded|is not awarded} for this {lv} course."
    - "{t} will start teaching on {s}."
    - "It runs for {du} at a cost of {fee}."
    - "Places are allocated [in order of booking|by application]."
    - "Participants should bring a [laptop|notebook]."
- name: student record
  fields:
    n: ["student|student_name", "<person>"]
    id: ["student ID|student_id", "S<100000-999999>"]
    sb: ["subject|major", "history|civil engineering|nursing|economics|fine art|biology"]
    ex: ["exam mark|examScore", "<35-98>"]
    cw: ["coursework mark|coursework_score", "<40-98>"]
    at: ["attendance|Attendance Rate", "<60-100>%"]
    ad: ["adviser|academic_adviser", "<person>"]
    ch: ["grade change|grade_delta", "<change> points"]
    sc: ["scholarship|has_scholarship", "<bool>"]
  openings:
    - "{n} is studying {sb} under adviser {ad}."
    - "{n}, student ID {id}, has attendance of {at}."
    - "{n} is a [part-time|final-year] student of {sb}."
    - "{n} scored {ex} in the exam and {cw} for coursework."
  sentences:
    - "They achieved {cw} in coursework and {ex} in the exam."
    - "Attendance stands at {at}, and their grade {ch?improved by #|fell by #}."
    - "The student reads {sb} and {sc?holds a scholarship|does not hold a scholarship}."
    - "Their adviser, {ad}, describes them as [diligent|curious]."
    - "The exam mark of {ex} is [provisional|subject to moderation]."
    - "Registered under ID {id}, they are advised by {ad}."
    - "Coursework in {sb} earned a mark of {cw}."
    - "They {sc?have a scholarship|have no scholarship}, and their attendance is recorded at {at}."
    - "The file for student ID {id} shows that the grade {ch?rose #|dropped #}."
    - "A [dissertation|placement] follows in the [spring|autumn]."
    - "[Transcripts] can be requested from the [registry|school office]."
- name: gym membership
  fields:
    n: ["member|Member Name", "<person>"]
    t: ["tier|membership_type", "Gold|Standard|off-peak|Premium|student|corporate"]
    c: ["home club|homeClub", "<city>"]
    j: ["joined|join_date", "<date>"]
    fee: ["monthly fee|monthly_dues", "<cur><15-120>"]
    v: ["visits this month|visits_this_month", "0|<2-26>"]
    cl: ["classes|classes_taken", "<list:yoga,spin,boxing,pilates,circuits>"]
    lk: ["locker|hasLocker", "<bool>"]
  openings:
    - "{n} holds a {t} membership at the {c} club."
    - "{n} joined on {j} and pays {fee} a month."
    - "{n}, a [returning|long-standing] member, takes classes in {cl}."
    - "{n} has made {v} visits this month on a {t} membership."
  sentences:
    - "The {t} membership costs {fee} a month."
    - "They have logged {v} visits this month and {lk?have a locker|do not have a locker}."
    - "Their classes include {cl}."
    - "The member joined on {j}, and their home club is in {c}."
    - "The monthly fee of {fee} is [frozen|discounted] until [renewal]."
    - "A locker {lk?is included|is not included} with their {t} membership."
    - "They attend {cl} classes, [usually|often] on [Saturdays|weekday mornings]."
    - "With {c} as their home club, they have visited {v} times this month."
    - "They signed up on {j} and now pay {fee} monthly."
    - "Members can book a [personal trainer|fitness assessment] at [reception]."
    - "The club advises that [towels are provided|booking is essential]."
- name: support ticket
  fields:
    n: ["ticket|ticket_id|Case No", "TK-<10000-99999>|<100000-999999>"]
    c: ["raised by|requester", "<person>"]
    i: ["issue|topic", "a duplicate charge|a missing parcel|login trouble|an address change|damaged goods|the returns process"]
    p: ["priority|priorityLevel", "low|high|urgent|normal|critical"]
    a: ["agent|assigned_to", "<person>"]
    fr: ["first response time|first_response", "<4-55> minutes|<2-20> hours"]
    r: ["replies|reply_count", "0|<2-18>"]
    st: ["status|Ticket Status", "open|resolved|pending|on hold|awaiting a reply|closed"]
    e: ["escalated|isEscalated", "<bool>"]
  openings:
    - "{c} raised ticket {n} about {i}."
    - "Ticket {n} has {p} priority and is {st}."
    - "Ticket {n}, received by [live chat|email], concerns {i}."
    - "{a} is handling ticket {n}, a {p} priority request from {c}."
  sentences:
    - "It is assigned to {a} and is currently {st}."
    - "The first response took {fr}, and the thread holds {r} replies."
    - "The case has {p} priority and {e?has been escalated|has not been escalated}."
    - "{c} got in touch about {i}."
    - "A first response came after {fr}, [within target|outside office hours]."
    - "After {r} replies, the ticket is {st}."
    - "The query about {i} {e?was escalated|was not escalated}."
    - "The agent, {a}, will [follow up|call back] on [Monday|Thursday]."
    - "Raised by {c} at {p} priority, it drew a first response in {fr}."
    - "The customer has been offered [an apology|a goodwill credit]."
    - "A [satisfaction survey] is sent [automatically|afterwards]."
- name: leave request
  fields:
    n: ["employee|requested_by", "<person>"]
    t: ["leave type|leaveType", "annual|parental|unpaid|study|compassionate|sabbatical"]
    s: ["start date|first_day", "<date>"]
    d: ["days requested|days_requested", "<2-20>"]
    b: ["days remaining|Days Remaining", "0|<2-25>"]
    cv: ["cover|covered_by", "<person>"]
    m: ["manager|line_manager", "<person>"]
    ap: ["approved|is_approved", "<bool>"]
  openings:
    - "{n} has requested {d} days of {t} leave."
    - "{n} plans to begin {t} leave on {s}."
    - "{n} has sent a [revised|last-minute] leave request to their manager, {m}."
    - "{n} is asking for {d} days off from {s}, with {cv} providing cover."
  sentences:
    - "The request is for {d} days, and they have {b} days remaining."
    - "{cv} will provide cover from {s}."
    - "The {t} leave {ap?has been approved|has not been approved}."
    - "Their manager is {m}, while cover falls to {cv}."
    - "The {b} days remaining are shown on the [staff portal|leave calendar]."
    - "The absence would start on {s} and last {d} days."
    - "The request {ap?is approved|is not approved}, and {b} days remain."
    - "{cv} has [kindly|provisionally] agreed to cover."
    - "Their manager, {m}, has a request for {t} leave on file."
    - "A [handover note|task list] should be prepared [beforehand|in good time]."
    - "All requests are [subject to staffing levels|considered fairly]."
- name: volunteer
  fields:
    n: ["volunteer|volunteer_name", "<person>"]
    o: ["organisation|Host Organisation", "<surname> Foundation|<city> Food Bank"]
    t: ["task|main_duty", "sorting donations|the helpline|gardening|meal deliveries|fundraising|the front desk"]
    h: ["hours given|total_hours", "<12-900>"]
    sh: ["shifts|shiftsCompleted", "<3-160>"]
    d: ["available day|available_on", "<weekday>"]
    l: ["languages|languages_spoken", "<list:English,Spanish,Polish,Arabic,Hindi,French>"]
    fa: ["first aid training|hasFirstAidTraining", "<bool>"]
  openings:
    - "{n} volunteers with {o}, helping with {t}."
    - "{n} has given {h} hours over {sh} shifts."
    - "{n} is a [dedicated|dependable] volunteer at {o}."
    - "{n}, who speaks {l}, is available to volunteer on {d}."
  sentences:
    - "They have completed {sh} shifts, totalling {h} hours."
    - "They speak {l} and {fa?have first aid training|have no first aid training}."
    - "Available on {d}, they help with {t}."
    - "{o} has benefited from {h} hours of their time."
    - "Their {sh} shifts were recognised with a [certificate|thank-you letter]."
    - "The volunteer {fa?has had first aid training|has not had first aid training} and is free on {d}."
    - "At {o}, their duties centre on {t}."
    - "They speak {l} [fluently|confidently]."
    - "So far they have contributed {h} hours."
    - "[Travel expenses|Meals] are [reimbursed]."
    - "Newcomers are [always welcome|paired with a mentor]."
- name: freelance contractor
  fields:
    n: ["contractor|consultantName", "<person>"]
    sp: ["specialism|expertise", "tax planning|brand design|cloud security|technical writing|employment law"]
    c: ["client|current_client", "<company>"]
    r: ["day rate|day_rate", "<cur><200-1,200>"]
    d: ["days billed|Days Billed", "<5-190>"]
    e: ["contract end|contract_end_date", "<date>"]
    ch: ["rate change|rateDelta", "<change>%"]
    ins: ["insured|is_insured", "<bool>"]
  openings:
    - "{n} is a contractor specialising in {sp}."
    - "{n} works for {c} at a day rate of {r}."
    - "{n}, an [independent|experienced] specialist in {sp}, is under contract until {e}."
    - "{n} has billed {d} days and counts {c} as a client."
  sentences:
    - "They charge {r} a day and have billed {d} days."
    - "The contract with {c} ends on {e}."
    - "Their day rate {ch?rose #|fell #} to {r}."
    - "The contractor specialises in {sp} and {ins?is insured|is not insured}."
    - "The engagement runs until {e}, with an [option to extend|early exit clause]."
    - "Their client, {c}, draws on their expertise in {sp}."
    - "They {ins?are insured|are not insured}, and their rate {ch?has gone up by #|has come down by #}."
    - "All {d} days billed are backed by [signed|weekly] [timesheets]."
    - "A day rate of {r} applies, and the contract expires on {e}."
    - "A [confidentiality agreement|statement of work] is [in place]."
    - "Work is carried out [on site|remotely]."
- name: call centre agent
  fields:
    n: ["agent|agent_name", "<person>"]
    t: ["team|queue", "billing|retention|bookings|technical help|complaints"]
    c: ["calls|calls_handled", "<120-1,400>"]
    e: ["emails|emailsAnswered", "<20-600>"]
    w: ["chats|Chats Handled", "0|<15-500>"]
    h: ["average handling time|avg_handling_time", "<2.5-14.0> minutes"]
    s: ["satisfaction|satisfaction_score", "<62-99>%"]
    ch: ["productivity change|productivity_growth", "<change>%"]
    tg: ["target met|target_met", "<bool>"]
  openings:
    - "{n} handled {c} calls for the {t} team."
    - "{n} dealt with {c} calls, {e} emails and {w} chats."
    - "{n}, a [senior|newly trained] agent, earned a satisfaction score of {s}."
    - "Productivity {ch?rose #|fell #} for {n} of the {t} team."
  sentences:
    - "Their workload comprised {c} calls, {e} emails and {w} chats."
    - "Handling time averaged {h}, while satisfaction reached {s}."
    - "The agent {tg?met the target|did not meet the target}, and productivity {ch?improved by #|slipped by #}."
    - "Working in the {t} team, they answered {e} emails."
    - "The satisfaction score of {s} is based on [customer feedback|follow-up surveys]."
    - "They took {c} calls, with an average handling time of {h}."
    - "The target {tg?was met|was not met}, and satisfaction stood at {s}."
    - "They also handled {w} chats during the [night shift|peak season]."
    - "Their handling time in the {t} team averages {h}."
    - "Conversations are [recorded] for [quality assurance|training purposes]."
    - "Supervisors find them [patient|courteous] and [thorough]."
- name: conference delegate
  fields:
    n: ["delegate|attendee_name", "<person>"]
    o: ["employer|organisation", "<company>"]
    c: ["country|travelling_from", "<country>"]
    p: ["pass|passType", "standard|VIP|exhibitor|student|press|early-bird"]
    s: ["sessions booked|sessions", "<2-12>"]
    d: ["diet|Dietary Needs", "vegetarian|gluten-free|halal|dairy-free|kosher|vegan"]
    a: ["arrival|arrival_date", "<date>"]
    sp: ["speaker|is_speaker", "<bool>"]
  openings:
    - "{n} of {o} is attending on a {p} pass."
    - "{n} arrives from {c} on {a}."
    - "{n} has booked {s} sessions at the [summit|annual conference]."
    - "{n}, a delegate from {c}, represents {o}."
  sentences:
    - "They hold a {p} pass and have booked {s} sessions."
    - "The delegate {sp?is a speaker|is not a speaker} and arrives on {a}."
    - "[Caterers|Organisers] should note their {d} diet."
    - "They come from {c} and work for {o}."
    - "Their {p} pass includes the [welcome reception|gala dinner]."
    - "Arriving on {a}, they will need {d} meals."
    - "They are booked into {s} sessions and {sp?are listed as a speaker|are not listed as a speaker}."
    - "{o} is sending them with a {p} pass."
    - "The attendee, who is from {c}, follows a {d} diet."
    - "[Badges|Programmes] can be collected in the [foyer|main hall]."
    - "There will be time for [networking|questions] [afterwards]."
- name: library member
  fields:
    n: ["borrower|patron_name", "<person>"]
    id: ["card number|card_no", "L<100000-999999>"]
    b: ["branch|homeBranch", "<city>"]
    l: ["loans|items_on_loan", "<4-15>"]
    o: ["overdue items|overdue", "0|<2-4>"]
    h: ["reservations|Active Reservations", "0|<2-8>"]
    f: ["fines|fines_owed", "<cur><0.20-18.00>"]
    g: ["interests|reading_interests", "<list:crime fiction,poetry,biography,travel writing,local history>"]
    eb: ["ebook access|hasEbookAccess", "<bool>"]
  openings:
    - "{n} is a member of the {b} branch."
    - "{n}, holder of card {id}, has {l} items on loan."
    - "{n} is a [keen|regular] reader with interests in {g}."
    - "{n} uses card {id} at the {b} branch and owes {f} in fines."
  sentences:
    - "The account shows {l} loans, {o} overdue items and {h} reservations."
    - "With {o} items overdue, they owe {f} in fines."
    - "Their interests include {g}, and they {eb?have ebook access|do not have ebook access}."
    - "Card {id} is registered at the {b} branch."
    - "Fines of {f} can be paid [at the desk|online]."
    - "They have {h} reservations and {l} items on loan."
    - "Ebook access {eb?is enabled|is not enabled} on card {id}."
    - "A user of the {b} branch, they are interested in {g}."
    - "Their {l} loans may be [renewed] [by phone|in person]."
    - "Membership is [free of charge|open to residents]."
    - "The [reading group|homework club] meets on [Wednesdays|Fridays]."
- name: sales lead
  fields:
    n: ["contact|lead_name", "<person>"]
    co: ["company|account", "<company>"]
    i: ["interest|interested_in", "a pilot project|fleet leasing|the premium plan|staff training|an equipment upgrade"]
    v: ["deal value|dealValue", "<cur><3,000-400,000>"]
    p: ["win probability|win_probability", "<10-90>%"]
    sg: ["stage|Pipeline Stage", "discovery|proposal|negotiation|qualification|contract review"]
    ow: ["owner|account_owner", "<person>"]
    lc: ["last contact|last_contacted", "<date>"]
    dm: ["decision maker|isDecisionMaker", "<bool>"]
  openings:
    - "{n} of {co} has expressed interest in {i}."
    - "The deal with {n} is valued at {v} and has reached the {sg} stage."
    - "{n} is a [warm|new] lead at {co}."
    - "{ow} owns the lead for {n}, who was last contacted on {lc}."
  sentences:
    - "The deal is worth {v}, with a {p} probability of winning."
    - "Talks about {i} are at the {sg} stage."
    - "The contact {dm?is a decision maker|is not a decision maker} at {co}."
    - "The account is owned by {ow}, and the last contact was on {lc}."
    - "The {v} deal value is [an estimate|subject to negotiation]."
    - "At the {sg} stage, the win probability is put at {p}."
    - "They are interested in {i} and {dm?are the decision maker|are not the decision maker}."
    - "They were last contacted on {lc} and asked for a [quote|demonstration]."
    - "As owner, {ow} is pursuing a deal valued at {v} with {co}."
    - "The main [obstacle|concern] is [timing|pricing]."
    - "A [competitor] is [reportedly|also] bidding."
- name: team headcount
  fields:
    n: ["team|team_name", "Platform|Field Service|Payments|Customer Success|Quality|Logistics"]
    l: ["team lead|ledBy", "<person>"]
    h: ["headcount|staff_count", "<12-240>"]
    j: ["joiners|new_hires", "0|<2-11>"]
    lv: ["leavers|Departures", "0|<2-9>"]
    v: ["vacancies|open_roles", "0|<2-12>"]
    t: ["average tenure|avg_tenure", "<1.2-11.0> years"]
    ch: ["engagement change|engagement_delta", "<change> points"]
    hy: ["hybrid working|hasHybridWorking", "<bool>"]
  openings:
    - "The {n} team has a headcount of {h}."
    - "{l} leads the {h} staff of the {n} team."
    - "After a [restructure|busy period], the {n} team has {v} vacancies."
    - "The {n} team welcomed {j} joiners and saw {lv} leavers."
  sentences:
    - "It recorded {j} joiners and {lv} leavers, and has {v} vacancies."
    - "Its {h} staff have an average tenure of {t}."
    - "Engagement {ch?rose by #|fell by #} in the latest [staff survey|pulse check]."
    - "Led by {l}, the team {hy?offers hybrid working|does not offer hybrid working}."
    - "There are {v} vacancies against a headcount of {h}."
    - "Tenure averages {t}, while engagement {ch?is up #|is down #}."
    - "Hybrid working {hy?is available|is not available}, and {j} new people have joined."
    - "The team lead, {l}, reports {lv} departures."
    - "With {v} roles open, [recruitment|retention] is [under review|on the agenda]."
    - "The figures exclude [interns|agency workers]."
    - "[Wellbeing|Succession planning] remains a [priority]."
