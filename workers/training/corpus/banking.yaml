- name: current account
  fields:
    ref: ["account|account_no|Account Number", "<10000000-99999999>|CA-<10000-99999>"]
    holder: ["holder|account_holder|heldBy", "<person>|<company>"]
    kind: ["account type|tier|Product", "Everyday|Premier Plus|Classic|Flex Direct|Essential|Advantage Gold"]
    opened: ["opened|date_opened|Open Date", "<date>|<month> <year>"]
    balance: ["balance|current_balance|Bal", "<cur><1,000-48,000>|<cur><12.00-990.00>"]
    change: ["balance change|balance_delta|balanceGrowth", "<change>%|<cur><change>"]
    limit: ["overdraft limit|overdraft_limit|Overdraft Limit", "<cur><100-950>|<cur><1,000-5,000>"]
    debits: ["direct debits|direct_debit_count|numDirectDebits", "0|<2-16>"]
    paperless: ["paperless|is_paperless|isPaperless", "<bool>"]
    branch: ["branch|home_branch|Branch Name", "<city>|<street>"]
  openings:
    - "Account {ref} is held by {holder}."
    - "{holder} holds account {ref}, a {kind} account with an opening date of {opened}."
    - "Account {ref}, a {kind} account in the name of {holder}, is [under review|in good standing|fully verified]."
    - "This [confidential|routine|interim] summary covers account {ref}, which belongs to {holder}."
  sentences:
    - "The account dates from {opened} and has a balance of {balance}."
    - "Its balance {change?rose by #|fell by #} to {balance}, while the overdraft limit stands at {limit}."
    - "It carries an overdraft limit of {limit} and pays {debits} direct debits."
    - "There are {debits} direct debits on the account, which {paperless?is paperless|is not paperless}."
    - "The account {paperless?is paperless|is not paperless}, and the {branch} branch looks after it."
    - "It is a {kind} account dating from {opened}, with a balance of {balance}."
    - "The {branch} branch holds the account and offers [mobile banking|free advice|weekend appointments]."
    - "[As of Friday|At the last check|According to our records], the balance had {change?grown by #|dropped by #}."
    - "An overdraft of up to {limit} is available on this {kind} account, [subject to status|at the bank's discretion|repayable on demand]."
    - "{holder} has a balance of {balance} at the {branch} branch."
    - "Please remember that [we will never ask for your PIN|calls may be recorded|eligible deposits are protected]."
    - "Customers can manage their money [securely|easily|remotely] through [online banking|the app|telephone banking]."
- name: municipal bond
  fields:
    issuer: ["issuer|issuing_authority|Issuer Name", "<city> Water Board|<city> Transit Authority|<city> Council"]
    series: ["series|bond_series|Series ID", "<2019-2026><A>|<A>-<10-99>"]
    purpose: ["purpose|use_of_proceeds|Funds For", "a new ring road|school repairs|flood defences|the tram extension|sewer upgrades|a bus depot"]
    size: ["amount raised|amount_raised|Total Raised", "<cur><12-900> million|<cur><1.1-3.5>bn"]
    coupon: ["coupon|coupon_rate|Cpn", "<1.25-6.75>%"]
    maturity: ["maturity year|matures|maturityYear", "<2030-2055>"]
    rating: ["rating|credit_rating|Credit Rating", "AAA|AA+|AA-|BBB|BBB+|Aa2"]
    callable: ["callable|is_callable|Callable", "<bool>"]
    exempt: ["tax exempt|tax_exempt|isTaxExempt", "<bool>"]
    change: ["price change|price_delta|priceChange", "<change>%|<change> points"]
  openings:
    - "{issuer} issued its series {series} bonds to pay for {purpose}."
    - "{issuer} has raised {size} for {purpose} through bond series {series}."
    - "Bond series {series} from {issuer} is [now trading|open to retail investors|listed]."
    - "{issuer} is borrowing to fund {purpose}, and [repayment risk|investor demand|transparency] is a theme of this note."
  sentences:
    - "The issue raised {size} at a coupon of {coupon}."
    - "The bonds pay a {coupon} coupon, mature in {maturity} and are rated {rating}."
    - "Rated {rating}, the issue {callable?is callable|is not callable}."
    - "The bonds {callable?are callable|are not callable}, and they {exempt?are tax exempt|are not tax exempt}."
    - "The issue {exempt?is tax exempt|is not tax exempt}, while its price has {change?risen by #|fallen by #}."
    - "The {size} raised will go towards {purpose}."
    - "Holders receive a coupon of {coupon} until maturity in {maturity}, although [capital is at risk|prices can fluctuate|liquidity may be limited]."
    - "The price {change?gained #|lost #} [on Tuesday|in thin trading|overnight]."
    - "For [income investors|pension trustees|cautious savers], the series {series} bonds offer a rating of {rating}."
    - "Maturity falls in {maturity}."
    - "This note is [not investment advice|for information only|intended for professionals]."
    - "Investors should read the [prospectus|official statement|risk factors] [carefully|in full|beforehand]."
- name: project budget
  fields:
    project: ["project|project_name|Initiative", "Project <brand>|the <city> Relocation|<brand> Rollout"]
    phase: ["phase|project_phase|Stage", "design|discovery|build|testing|close-out|pilot"]
    sponsor: ["sponsor|executive_sponsor|Sponsored By", "<person>"]
    budget: ["budget|approved_budget|Total Budget", "<cur><400,000-950,000>"]
    spent: ["spent|spend_to_date|amountSpent", "<cur><20,000-300,000>"]
    committed: ["committed|committed_funds|Amount Committed", "<cur><5,000-90,000>"]
    reserve: ["contingency|contingency_reserve|Contingency", "<cur><8,000-60,000>|<3-15>%"]
    change: ["forecast cost change|forecast_cost_delta", "<change>%"]
    audited: ["audited|is_audited|Audited", "<bool>"]
    risk: ["risk level|risk|riskRating", "low|moderate|high|Amber|Green|elevated"]
    review: ["next review|next_review_date|Review Due", "<date>"]
  openings:
    - "{project} is in its {phase} phase, with {sponsor} as sponsor."
    - "Sponsored by {sponsor}, {project} has a budget of {budget}."
    - "{project} has reached the {phase} stage [on schedule|as planned|after consultation]."
    - "Now in the {phase} phase, {project} has spent {spent} of its {budget} budget."
  sentences:
    - "Of a budget of {budget}, {spent} has been spent and {committed} is committed."
    - "Committed funds come to {committed}, with {reserve} held as contingency."
    - "Contingency stands at {reserve}, and the forecast cost has {change?increased by #|decreased by #}."
    - "The project {audited?has been audited|has not been audited}, and its risk is rated {risk}."
    - "With risk assessed as {risk}, it comes up for review on {review}."
    - "{sponsor} sponsors the work, which is budgeted at {budget}."
    - "The team has spent {spent} so far and remains focused on [value for money|governance|delivery|quality]."
    - "The forecast cost is {change?up #|down #}, and the [steering group|board|finance committee] has been [informed|briefed|notified]."
    - "The next review is due on {review} and will be held [remotely|in person|behind closed doors]."
    - "It has a budget of {budget}, spending of {spent}, commitments of {committed} and a contingency of {reserve}."
    - "The work {audited?has been audited|has not yet been audited}."
    - "All figures are [provisional|unadjusted|rounded]."
    - "Any [overspend|scope change|new request] must be reported [promptly|in writing|without delay]."
- name: franchise opportunity
  fields:
    brand: ["franchise|brand|Franchise Name", "<brand>|<surname>'s|<brand> Express"]
    sector: ["sector|industry|Business Sector", "fast food|home cleaning|pet grooming|tutoring|lawn care|printing"]
    since: ["franchising since|franchising_since|Franchised Since", "<year>"]
    outlets: ["outlets|outlet_count|No. of Outlets", "<4-850>"]
    growth: ["outlet growth|outlet_change|outletGrowth", "<change>%"]
    fee: ["franchise fee|franchise_fee|Franchise Fee", "<cur><8,000-45,000>"]
    capital: ["minimum investment|min_investment|minInvestment", "<cur><50,000-400,000>"]
    royalty: ["royalty|royalty_rate|Royalty", "<3.0-9.5>%"]
    term: ["term|agreement_term|Contract Length", "<5-20> years"]
    territory: ["exclusive territory|exclusive_territory|hasExclusiveTerritory", "<bool>"]
    support: ["support|support_provided|Help With", "<list:site selection,recruitment,marketing,bookkeeping,staff training>"]
  openings:
    - "{brand} is a {sector} business that has been franchising since {since}."
    - "The {sector} franchise {brand} has {outlets} outlets."
    - "{brand} invites [ambitious|experienced|hands-on] partners to join its {sector} franchise."
    - "Franchising since {since}, {brand} offers the chance to [be your own boss|build a business|work locally]."
  sentences:
    - "The network has {outlets} outlets, their number having {growth?grown by #|shrunk by #}."
    - "Newcomers pay a franchise fee of {fee} and need a minimum investment of {capital}."
    - "A royalty of {royalty} applies, and the agreement runs for {term}."
    - "The contract lasts {term} and {territory?grants an exclusive territory|does not grant an exclusive territory}."
    - "Franchisees {territory?receive an exclusive territory|receive no exclusive territory}, and head office helps with {support}."
    - "The brand has been franchising since {since} and now counts {outlets} outlets."
    - "Outlet numbers {growth?rose by #|fell by #}, while the franchise fee is set at {fee}."
    - "Partners must invest at least {capital}, and [earnings are not guaranteed|finance may be available|references are required]."
    - "Support covers {support} and is described as [ongoing|practical|tailored]."
    - "Besides the {fee} franchise fee, owners pay a {royalty} royalty [by direct debit|in arrears|electronically]."
    - "Prospective owners can attend a [discovery day|webinar|briefing] on [Thursday|Saturday|Monday]."
    - "We recommend taking [independent legal advice|time to decide|professional guidance]."
- name: start-up funding round
  fields:
    firm: ["startup|company|Company Name", "<brand>|<brand> Labs|<brand> AI"]
    product: ["product|builds|What It Makes", "payroll software|a crop-monitoring drone|battery sensors|an invoicing app|warehouse robots|a translation engine"]
    round: ["round|funding_round|Stage", "seed|pre-seed|Series A|Series B|bridge|Series C"]
    raised: ["raised|amount_raised|Amount Raised", "<cur><1.2-18.0>m|<cur><250-900>k"]
    value: ["valuation|post_money_valuation|Valuation", "<cur><25-400> million"]
    lead: ["lead investor|lead_investor|Led By", "<surname> Ventures|<brand> Capital"]
    staff: ["employees|headcount|teamSize", "<3-140>"]
    runway: ["runway|cash_runway|Runway", "<6-36> months"]
    growth: ["user growth|user_change|userGrowth", "<change>%"]
    profitable: ["profitable|is_profitable|Profitable", "<bool>"]
  openings:
    - "{firm}, which builds {product}, has closed a {round} round."
    - "{firm} has raised {raised} in {round} funding at a valuation of {value}."
    - "{firm} is a [venture-backed|founder-led|privately held] start-up developing {product}."
    - "The {round} round at {firm} brought in {raised}."
  sentences:
    - "It raised {raised} and is valued at {value}."
    - "{lead} led the round, which puts the valuation at {value}."
    - "With {lead} as lead investor, the company employs {staff} people and has {runway} of runway."
    - "Its runway extends to {runway}, while user numbers have {growth?climbed by #|dropped by #}."
    - "Users are {growth?up #|down #}, and the business {profitable?is profitable|is not yet profitable}."
    - "A team of {staff} is working on {product}."
    - "The {round} round, led by {lead}, was [oversubscribed|announced on Monday|completed quickly]."
    - "The company {profitable?is profitable|is not profitable} and lists [innovation|sustainability|hiring] among its priorities."
    - "Management, which calls its plans [disciplined|bold|scalable], reports a runway of {runway}."
    - "Investors put {raised} into the {staff}-person company."
    - "This announcement contains [forward-looking statements|unaudited figures|management estimates]."
    - "The founders say that [the mission is unchanged|customers come before growth|more news will follow]."
- name: workplace pension statement
  fields:
    member: ["member|member_name|Policyholder", "<person>"]
    scheme: ["scheme|pension_scheme|Plan", "<brand> Retirement Plan|<surname> Staff Scheme|<city> Workers Trust"]
    joined: ["joined|year_joined|Joining Year", "<year>"]
    pot: ["pot value|pot_value|Pension Pot", "<cur><4,000-480,000>"]
    ret: ["investment return|investment_return|invReturn", "<change>%"]
    own: ["employee contribution|employee_contribution|Employee Contrib", "<3-10>%|<cur><60-500>"]
    employer: ["employer contribution|employer_contribution|Employer Contrib", "<3-14>%|<cur><80-700>"]
    age: ["retirement age|target_retirement_age|retireAge", "<58-70>"]
    style: ["strategy|investment_strategy|Approach", "cautious|balanced|adventurous|ethical|passive|lifestyle"]
    nominee: ["named beneficiary|named_beneficiary|hasNamedBeneficiary", "<bool>"]
  openings:
    - "{member} joined the {scheme} in {joined}."
    - "{member} has a pension pot of {pot} with the {scheme}."
    - "This [personalised|annual|simplified] statement is for {member}, a member of the {scheme}."
    - "A member since {joined}, {member} has built up a pot of {pot} [for later life|towards retirement|before charges]."
  sentences:
    - "The pot is worth {pot}, and its investments {ret?returned a gain of #|recorded a loss of #}."
    - "The employee contributes {own}, while the employer adds {employer}."
    - "The employer's contribution is {employer}, and retirement is planned at age {age}."
    - "Savings follow a {style} strategy, with a retirement age of {age} in view."
    - "The plan takes a {style} approach and {nominee?has a named beneficiary|has no named beneficiary}."
    - "Investments {ret?gained #|lost #}, and the employee contribution stands at {own}."
    - "Membership began in {joined}, and the pot now holds {pot}."
    - "Under the {style} strategy, investments {ret?rose #|fell #}, but [past performance is no guide|values can change|returns are never certain]."
    - "The member {nominee?has a named beneficiary|does not have a named beneficiary}, and details can be updated [online|by post|at any time]."
    - "The employee contribution of {own} is collected [automatically|through payroll|by salary sacrifice]."
    - "[Free guidance|A retirement calculator|Impartial help] is available to every member."
    - "Be alert to [pension scams|cold calls|unsolicited offers], and report them [immediately|promptly|to the trustees]."
- name: royalty statement
  fields:
    payee: ["payee|rights_holder|Author", "<person>"]
    work: ["title|work_title|Work", "The <surname> Letters|Winter in <city>|Leaving <city>|A Map of <country>"]
    period: ["period|statement_period|Month", "<month> <year>"]
    copies: ["copies sold|copies_sold|Copies Sold", "<1,000-60,000>|<40-990>"]
    returned: ["copies returned|copies_returned|Returned Copies", "0|<2-35>"]
    rate: ["royalty rate|royalty_rate|Rate", "<6.0-25.0>%"]
    earned: ["royalties earned|royalties_earned|earnedRoyalties", "<cur><1,000-38,000>"]
    change: ["royalty change|royalty_growth|royaltyDelta", "<change>%"]
    recouped: ["advance recouped|advance_recouped|isAdvanceRecouped", "<bool>"]
    formats: ["formats|editions|Sold As", "<list:hardback,paperback,e-book,audiobook,large print>"]
    due: ["payment date|pay_date|Payable On", "<date>"]
  openings:
    - "This statement sets out the royalties of {payee} on {work} for {period}."
    - "{work}, by {payee}, sold {copies} copies in {period}."
    - "{payee} receives royalties on {work} under a [worldwide|non-exclusive|long-standing] licence."
    - "For {period}, {payee} earned {earned} in royalties."
  sentences:
    - "In {period}, {copies} copies were sold and {returned} were returned."
    - "Returns numbered {returned} copies, and the royalty rate is {rate}."
    - "At a rate of {rate}, the title earned {earned} in royalties."
    - "Royalties {change?grew by #|declined by #} to {earned}, and the advance {recouped?has been recouped|has not been recouped}."
    - "The advance {recouped?is recouped|is not yet recouped} on the title, which sells in {formats}."
    - "It is published in {formats}, and payment falls due on {due}."
    - "Payment will be made on {due} by [bank transfer|cheque|the usual method]."
    - "Readers bought {copies} copies in {formats}, [according to the distributor|excluding samples|across all channels]."
    - "Royalties {change?rose #|fell #}, a figure that remains [subject to audit|provisional|unconfirmed]."
    - "Earnings of {earned} are payable on {due}."
    - "[All rights are reserved|Copyright remains with the author|Tax may be withheld]."
    - "Queries should go to the [rights department|contracts team|accounts office] [in writing|by email|promptly]."
- name: national economy
  fields:
    country: ["country|economy|Nation", "<country>"]
    year: ["year|reference_year|Yr", "<year>"]
    gdp: ["GDP|gdp|Nominal GDP", "<cur><18-950> billion|<cur><1.1-4.2> trillion"]
    growth: ["GDP growth|gdp_change|realGdpGrowth", "<change>%"]
    inflation: ["inflation|inflation_rate|CPI Inflation", "<0.4-14.0>%"]
    jobless: ["unemployment|unemployment_rate|Unemployment", "<2.1-18.0>%"]
    policy: ["policy rate|policy_rate|Central Bank Policy Rate", "<0.25-12.00>%"]
    debt: ["public debt|public_debt|publicDebt", "<cur><9-800> billion"]
    exports: ["main exports|top_exports|Key Exports", "<list:copper,textiles,machinery,coffee,chemicals,vehicles,grain>"]
    peg: ["currency peg|currency_peg|hasCurrencyPeg", "<bool>"]
    outlook: ["outlook|economic_outlook|Outlook", "stable|positive|negative|uncertain|improving|fragile"]
  openings:
    - "{country} recorded GDP of {gdp} in {year}."
    - "In {year}, the GDP of {country} {growth?grew by #|shrank by #} to {gdp}."
    - "This [independent|brief|preliminary] review looks at the economy of {country} in {year}."
    - "{country}, with GDP of {gdp}, is the subject of this [country risk|market entry|trade finance] briefing."
  sentences:
    - "GDP {growth?expanded by #|contracted by #}, while inflation ran at {inflation}."
    - "Inflation stood at {inflation}, unemployment at {jobless} and the policy rate at {policy}."
    - "The policy rate was set at {policy}, and public debt totalled {debt}."
    - "The country carries public debt of {debt} and mainly exports {exports}."
    - "Its leading exports are {exports}, and it {peg?maintains a currency peg|has no currency peg}."
    - "There {peg?is a currency peg|is no currency peg}, and the outlook is {outlook}."
    - "Unemployment reached {jobless} on a [seasonally adjusted|harmonised|provisional] basis."
    - "The outlook is {outlook}, with [energy prices|productivity|the cost of living] being [closely|carefully|continually] watched."
    - "Public debt of {debt} compares with GDP of {gdp}."
    - "[Official statistics|Central bank data|Published estimates] put inflation at {inflation} and unemployment at {jobless}."
    - "Readers should note that [figures may be revised|methods differ between countries|estimates carry uncertainty]."
    - "A fuller discussion of [foreign investment|fiscal policy|structural reform] is available separately."
- name: credit card offer
  fields:
    card: ["card|card_name|Product", "<brand> Platinum|<brand> Rewards|<surname> Classic"]
    bank: ["issuer|issuing_bank|Provider", "<surname> Bank|Bank of <city>"]
    apr: ["APR|apr|Representative APR", "<9.9-34.9>%"]
    fee: ["annual fee|annual_fee|annualFee", "<cur>0|<cur><20-250>"]
    limit: ["credit limit|credit_limit|Max Credit Limit", "<cur><1,000-20,000>"]
    cashback: ["cashback|cashback_rate|Cashback", "<0.25-3.00>%"]
    grace: ["interest-free period|interest_free_period", "<25-56> days|<3-21> months"]
    contactless: ["contactless|is_contactless|Contactless", "<bool>"]
    cover: ["travel insurance|travel_insurance|hasTravelInsurance", "<bool>"]
    perk: ["perk|main_benefit|Bonus", "lounge access|a welcome voucher|discounted cinema tickets|an extended warranty|a concierge line|priority boarding"]
  openings:
    - "The {card} card from {bank} has an APR of {apr}."
    - "{bank} issues the {card} card."
    - "{bank} offers the {card} card to [eligible|new|existing] customers for an annual fee of {fee}."
    - "With an APR of {apr} and an annual fee of {fee}, the {card} card is [available now|open to applications|aimed at commuters]."
  sentences:
    - "It charges an APR of {apr} and an annual fee of {fee}."
    - "The annual fee comes to {fee}, while the credit limit reaches {limit}."
    - "Cardholders have a credit limit of {limit}, earn {cashback} cashback and get {grace} interest-free."
    - "The interest-free period lasts {grace}, and the card {contactless?is contactless|is not contactless}."
    - "It {contactless?supports contactless payment|does not support contactless payment}, and it {cover?includes travel insurance|does not include travel insurance}."
    - "Holders enjoy {perk}, and travel insurance {cover?is included|is not included}."
    - "Cashback of {cashback} is credited [automatically|monthly|on eligible purchases]."
    - "The card comes with {perk}, though [exclusions apply|terms may change|registration is required]."
    - "A credit limit of {limit} is offered, [subject to approval|after a credit check|depending on circumstances]."
    - "Its {apr} APR comes with an interest-free period of {grace}."
    - "Please [borrow responsibly|check your eligibility|read the summary box] before you commit."
    - "[Missed payments|Late payments|Arrears] can affect your [credit score|credit file|future borrowing]."
- name: mortgage account
  fields:
    ref: ["mortgage|mortgage_ref|Loan No", "MG-<100000-999999>|<A><A><1000-9999>"]
    borrower: ["borrower|borrower_name|Customer", "<person>"]
    kind: ["rate type|rate_type|Product Type", "fixed|tracker|variable|capped|discounted|offset"]
    original: ["original loan|original_amount|Amount Borrowed", "<cur><220,000-600,000>"]
    owed: ["outstanding|outstanding_balance|amountOutstanding", "<cur><30,000-215,000>"]
    rate: ["interest rate|interest_rate|Int Rate", "<1.49-7.25>%"]
    monthly: ["monthly payment|monthly_payment|Monthly Pmt", "<cur><420-990>|<cur><1,000-2,900>"]
    change: ["payment change|payment_delta|paymentChange", "<change>%"]
    left: ["remaining term|term_remaining|Time Left", "<2-29> years"]
    missed: ["missed payments|missed_payments|missedPayments", "0|<2-5>"]
    portable: ["portable|is_portable|Portable", "<bool>"]
  openings:
    - "Mortgage {ref} is a {kind} loan in the name of {borrower}."
    - "{borrower} originally borrowed {original} under mortgage {ref}."
    - "Mortgage {ref}, held by {borrower}, was [reviewed on Wednesday|recently reconciled|selected for sampling]."
    - "On mortgage {ref}, {borrower} still owes {owed} of an original {original}."
  sentences:
    - "Of the {original} originally borrowed, {owed} remains outstanding."
    - "Interest is charged at {rate} on the outstanding {owed}, and the monthly payment is {monthly}."
    - "The monthly payment has {change?gone up by #|come down by #} to {monthly}."
    - "The loan has {left} left to run, with {missed} missed payments on record."
    - "The account shows {missed} missed payments, and the mortgage {portable?is portable|is not portable}."
    - "Payments have {change?risen by #|fallen by #}, while {left} of the term remain."
    - "This {kind} mortgage bears interest at {rate}, [calculated daily|before fees|as agreed]."
    - "The borrower pays {monthly} a month and may ask about [overpayments|remortgaging|a payment holiday]."
    - "The loan {portable?is portable|is not portable}, and [early repayment charges may apply|other conditions are unchanged|advice is available]."
    - "It began as a {kind} loan of {original}."
    - "Please be aware that [your home may be repossessed|arrears are reported|rates can change]."
    - "Anyone facing [financial difficulty|redundancy|illness] should contact us [early|straight away|in confidence]."
- name: fixed-term deposit
  fields:
    ref: ["certificate|deposit_id|Cert No", "TD-<10000-99999>|<A><100000-999999>"]
    owner: ["depositor|owner|Client", "<person>|<company>"]
    principal: ["principal|principal_amount|Sum Deposited", "<cur><5,000-250,000>"]
    term: ["term|tenor|depositTerm", "<3-60> months|<30-180> days"]
    rate: ["rate|interest_rate|Interest Rate", "<1.10-6.20>%"]
    paid: ["interest paid|interest_frequency|Payout Frequency", "monthly|quarterly|annually|at maturity|weekly"]
    matures: ["maturity date|matures_on|Matures", "<date>"]
    renew: ["automatic renewal|automatic_renewal|hasAutomaticRenewal", "<bool>"]
    penalty: ["withdrawal penalty|withdrawal_penalty|Early Withdrawal Penalty", "<cur><25-400>|<0.5-3.0>%"]
    status: ["status|deposit_status|State", "active|frozen|pending|pledged|under review|on hold"]
  openings:
    - "{owner} placed {principal} on deposit under certificate {ref}."
    - "Deposit {ref} holds {principal} for {owner} over a term of {term}."
    - "We are [pleased|writing|able] to confirm deposit {ref} for {owner}."
    - "Deposit {ref}, for {principal}, was arranged [in branch|online|by telephone]."
  sentences:
    - "The principal of {principal} is committed for {term} at a rate of {rate}."
    - "Interest accrues at {rate} and is paid {paid}."
    - "It pays interest {paid} and matures on {matures}."
    - "The deposit reaches maturity on {matures}, and automatic renewal {renew?applies|does not apply}."
    - "It {renew?is set for automatic renewal|is not set for automatic renewal}, and a withdrawal penalty of {penalty} applies."
    - "The deposit is currently {status} and carries a withdrawal penalty of {penalty}."
    - "Its {rate} interest rate is [guaranteed|quoted gross|locked in] for {term}."
    - "Our [treasury desk|back office|savings team] lists the deposit as {status}."
    - "The {principal} matures on {matures}, when [a reminder will be sent|instructions are needed|a statement will follow]."
    - "The term runs for {term}."
    - "Keep this [certificate|confirmation|notice] [safely|on file|for your records]."
    - "[Tax treatment|Eligibility|Deposit protection] depends on individual circumstances."
- name: crowdfunding raise
  fields:
    title: ["campaign|campaign_name|Project", "<brand> Brewery|<city> Community Bakery|<brand> Cycles"]
    model: ["funding model|model|raiseType", "equity|rewards|donation|debt|revenue-share"]
    goal: ["goal|funding_target|Target", "<cur><10,000-300,000>"]
    pledged: ["pledged|total_pledged|Amount Pledged", "<cur><4,000-420,000>"]
    backers: ["backers|backer_count|No. Backers", "<25-980>|<1,000-6,000>"]
    minimum: ["minimum pledge|min_pledge|minPledge", "<cur><5-100>"]
    days: ["days left|days_remaining|daysLeft", "0|<2-45>"]
    change: ["daily pledge change|daily_pledge_growth", "<change>%"]
    featured: ["featured|is_featured|Featured", "<bool>"]
    use: ["use of funds|funds_for|Purpose", "new equipment|a larger workshop|product testing|an online shop|staff training|the initial production run"]
  openings:
    - "{title} is seeking {goal} through {model} crowdfunding."
    - "{title} has attracted {pledged} in pledges against a goal of {goal}."
    - "{title} has launched a [grassroots|time-limited|much-anticipated] {model} campaign."
    - "Some {backers} backers have pledged {pledged} to {title}."
  sentences:
    - "Against a target of {goal}, {backers} backers have pledged {pledged}."
    - "It has {backers} backers and a minimum pledge of {minimum}."
    - "Pledges start at {minimum}, and there are {days} days left."
    - "With {days} days remaining, daily pledges are {change?up by #|down by #}."
    - "Daily pledges have {change?increased #|slipped #}, and the campaign {featured?is featured|is not featured}."
    - "The campaign {featured?is featured|is not featured}, and the money will pay for {use}."
    - "The organisers want {goal} for {use} and promise [regular updates|full transparency|open accounts]."
    - "Anyone can [get involved|join in|show support] from {minimum}."
    - "Pledges under the {model} model total {pledged}, [net of refunds|before platform fees|at the time of writing]."
    - "The funds are earmarked for {use}."
    - "Backers are reminded that [delivery is not guaranteed|projects can fail|pledges are public]."
    - "The team is [hugely|sincerely|deeply] grateful for the [community spirit|encouragement|feedback] it has seen."
- name: international transfer
  fields:
    ref: ["transfer|transfer_id|Payment Ref", "TX<1000000-9999999>|<A><A>-<10000-99999>"]
    sender: ["sender|remitter|From", "<person>|<company>"]
    recipient: ["recipient|beneficiary|To", "<person>|<company>"]
    dest: ["destination|destination_country|destCountry", "<country>"]
    amount: ["amount|amount_sent|Sum", "<cur><1,000-85,000>|<cur><50-990>"]
    fx: ["exchange rate|exchange_rate|Exch Rate", "<0.612-9.850>"]
    fee: ["fee|transfer_fee|Charge", "<cur>0|<cur><1.50-45.00>"]
    sent: ["sent on|date_sent|Sent", "<date>"]
    urgent: ["urgent|is_urgent|Urgent", "<bool>"]
    reason: ["reason|payment_purpose|Purpose", "tuition fees|a supplier invoice|family support|rent|an equipment deposit|legal costs"]
    status: ["status|transfer_status|paymentStatus", "complete|in transit|delayed|on hold|awaiting checks|settled"]
  openings:
    - "Transfer {ref} was sent by {sender} to {recipient}."
    - "Under reference {ref}, {sender} sent {amount} to {recipient}."
    - "Transfer {ref} from {sender} has passed [sanctions screening|identity checks|fraud monitoring]."
    - "Transfer {ref} is a [cross-border|tracked|routine] payment to {recipient} in {dest}."
  sentences:
    - "The sum of {amount} was sent to {dest} at an exchange rate of {fx}."
    - "An exchange rate of {fx} applied, along with a fee of {fee}."
    - "It went out on {sent} for a fee of {fee}."
    - "Sent on {sent}, the payment {urgent?was marked urgent|was not marked urgent}."
    - "The transfer, which covers {reason}, is {status}."
    - "It {urgent?is urgent|is not urgent}, and it is intended for {reason}."
    - "The payment is {status}, and the sender has been told [by text|by email|in the app]."
    - "The {fee} fee on the {amount} sent was shown [upfront|clearly|separately]."
    - "The money is meant for {recipient}, to cover {reason}."
    - "[For compliance purposes|For the record|For your reference], it was sent to {dest} on {sent}."
    - "[Intermediary banks may deduct charges|Cut-off times apply|Public holidays can cause delays]."
    - "Always check the [account details|payee's name|reference] before you [send money abroad|confirm|pay]."
- name: credit union
  fields:
    union: ["credit union|institution|Name", "<city> Credit Union|<surname> Mutual"]
    serves: ["serves|membership_base|Open To", "teachers|transport workers|local residents|the farming community|hospital staff|postal employees"]
    founded: ["founded|year_founded|Est.", "<year>"]
    members: ["members|member_count|totalMembers", "<1,200-90,000>"]
    growth: ["membership growth|membership_change", "<change>%"]
    deposits: ["deposits|total_deposits|Deposits", "<cur><20-480> million"]
    loans: ["loans|loan_book|Loans Outstanding", "<cur><3.0-19.5> million"]
    dividend: ["dividend|dividend_rate|Div Rate", "<0.5-4.5>%"]
    branches: ["branches|branch_count|No. of Branches", "<2-18>"]
    app: ["mobile app|mobile_app|hasMobileApp", "<bool>"]
  openings:
    - "{union} serves {serves} and was founded in {founded}."
    - "Founded in {founded}, {union} has {members} members."
    - "{union} is a [not-for-profit|member-owned|community-minded] lender for {serves}."
    - "{union}, which is open to {serves}, counts {members} members."
  sentences:
    - "Membership has {growth?grown by #|declined by #} to {members}."
    - "It holds {deposits} in deposits and has {loans} out in loans."
    - "Loans total {loans}, while the dividend is set at {dividend}."
    - "The union pays a {dividend} dividend and runs {branches} branches."
    - "It operates from {branches} branches and {app?offers a mobile app|does not offer a mobile app}."
    - "Membership {growth?rose #|fell #}, and deposits stand at {deposits}."
    - "Its {members} members hold deposits of {deposits}, all [protected|insured|held locally]."
    - "A dividend of {dividend} was [approved|declared|recommended] at the [general meeting|board meeting|members' assembly]."
    - "The union {app?has a mobile app|has no mobile app}, and it promotes [financial inclusion|regular saving|affordable credit]."
    - "Established in {founded}, it now has {branches} branches, {members} members and loans of {loans}."
    - "Its guiding principle is that [people matter more than profit|every member has a voice|money should stay local]."
    - "New applications are considered [individually|sympathetically|every Tuesday]."
- name: university endowment
  fields:
    fund: ["endowment|fund_name|Fund", "<surname> College Endowment|<city> University Fund"]
    year: ["financial year|fiscal_year|FY", "<year>"]
    assets: ["assets|total_assets|Net Assets", "<cur><40-950> million"]
    ret: ["annual return|annual_return|annualReturn", "<change>%"]
    equities: ["equities|equity_allocation|Equities Share", "<35-60>%"]
    bonds: ["bonds|bond_allocation|Bonds Share", "<10-30>%"]
    cash: ["cash|cash_allocation|Cash Share", "<2-9>%"]
    gifts: ["new gifts|gifts_received|Gifts", "<cur><1.0-22.0> million"]
    supports: ["supports|funded_areas|Pays For", "<list:scholarships,research,the library,professorships,student housing>"]
    policy: ["ethical policy|ethical_policy|hasEthicalPolicy", "<bool>"]
    chair: ["chair|committee_chair|Chaired By", "<person>"]
  openings:
    - "The {fund} held assets of {assets} in {year}."
    - "In {year}, the {fund} posted an annual {ret?gain of #|loss of #}."
    - "The {fund} manages {assets} in assets [for future generations|in perpetuity|on behalf of donors]."
    - "The trustees of the {fund} [respectfully|hereby|proudly] present their report for {year}."
  sentences:
    - "The fund has assets of {assets}, and its annual return was a {ret?gain of #|loss of #}."
    - "It keeps {equities} in equities, {bonds} in bonds and {cash} in cash."
    - "Cash makes up {cash} of the portfolio, and gifts brought in {gifts}."
    - "It received {gifts} in gifts and supports {supports}."
    - "The endowment pays for {supports}, and it {policy?follows an ethical policy|has no ethical policy}."
    - "Chaired by {chair}, the fund {policy?has an ethical policy|does not have an ethical policy}."
    - "Equities account for {equities} and bonds for {bonds}, a mix the trustees call [diversified|prudent|resilient]."
    - "{chair}, the chair, thanked [alumni|benefactors|supporters] for gifts totalling {gifts}."
    - "Over the year the portfolio {ret?returned #|lost #}, [net of fees|before inflation|on a like-for-like basis]."
    - "Equities represent {equities} of its {assets} in assets."
    - "[Stewardship|Intergenerational fairness|Accountability] remains central to the trustees' work."
    - "The accounts are [independently|externally|regularly] examined and [published online|open to inspection|filed with the regulator]."
- name: equipment lease
  fields:
    ref: ["lease|lease_no|Agreement ID", "LS-<10000-99999>|<A><A>/<1000-9999>"]
    lessee: ["lessee|customer|Leased To", "<company>"]
    asset: ["asset|equipment|Item Leased", "a forklift|dental chairs|an offset press|kitchen equipment|a laser cutter|server racks"]
    cost: ["asset cost|asset_cost|Purchase Cost", "<cur><18,000-240,000>"]
    deposit: ["deposit|initial_deposit|Deposit Paid", "<cur><1,000-9,000>"]
    rental: ["monthly rental|monthly_rental|rentalPerMonth", "<cur><300-990>|<cur><1,000-4,500>"]
    term: ["term|lease_term|Duration", "<24-72> months|<2-7> years"]
    residual: ["residual value|residual_value|Residual", "<cur><1,500-15,000>"]
    option: ["purchase option|purchase_option|hasPurchaseOption", "<bool>"]
    upkeep: ["maintenance included|maintenance_included|isMaintenanceIncluded", "<bool>"]
  openings:
    - "Lease {ref} provides {lessee} with {asset}."
    - "Under agreement {ref}, {lessee} is leasing {asset} costing {cost}."
    - "Lease {ref} with {lessee} has been [countersigned|approved|activated]."
    - "Agreement {ref} is a [flexible|tax-efficient|standard] lease of {asset}."
  sentences:
    - "The asset cost {cost}, and the lessee put down a deposit of {deposit}."
    - "A deposit of {deposit} is followed by a monthly rental of {rental} for {term}."
    - "The lease runs for {term} and leaves a residual value of {residual}."
    - "The residual value is put at {residual}, and the contract {option?contains a purchase option|contains no purchase option}."
    - "There {option?is a purchase option|is no purchase option}, and maintenance {upkeep?is included|is not included}."
    - "It finances {asset} at a cost of {cost}."
    - "The lessee pays {rental} a month, [plus VAT|in advance|by standing order]."
    - "Maintenance {upkeep?is included|is not included} in the {rental} monthly rental."
    - "Throughout the term of {term}, [title stays with the lessor|insurance is compulsory|inspections may take place]."
    - "Our [asset finance|underwriting|credit] team expects a residual value of {residual} on a cost of {cost}."
    - "Leasing can help a business protect its [cash flow|working capital|credit lines]."
    - "Equipment must be kept [in good order|on the premises|secure] and used [responsibly|lawfully|as intended]."
