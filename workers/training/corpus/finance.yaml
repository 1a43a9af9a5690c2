- name: investment fund
  fields:
    n: ["fund|fund_name|Fund Name", "<brand> Income|<surname> Global Equity"]
    mgr: ["manager|fund_manager|managedBy", "<person>"]
    aum: ["assets|net_assets|Total Assets", "<cur><20-900> million|<cur><1.1-9.9>bn"]
    fee: ["annual fee|annualFee", "<0.10-1.90>%"]
    ret: ["annual return|annual_return", "<change>%"]
    h: ["holdings|num_holdings", "<25-400>"]
    risk: ["risk|riskLevel", "low|moderate|high|very high|medium|above average"]
    hed: ["hedged|is_hedged", "<bool>"]
  openings:
    - "{n} is a fund managed by {mgr}."
    - "The {n} fund spreads assets of {aum} across {h} holdings."
    - "Aimed at [long-term investors|pension savers], {n} carries {risk} risk."
    - "Under manager {mgr}, {n} oversees {aum} in assets for an annual fee of {fee}."
  sentences:
    - "The fund {ret?gained #|lost #} over the year and charges an annual fee of {fee}."
    - "{mgr} manages the portfolio, which comprises {h} holdings."
    - "Its risk is rated {risk}, and it {hed?is hedged|is not hedged}."
    - "Assets stand at {aum}, while the annual return was {ret?a gain of #|a loss of #}."
    - "Investors pay an annual fee of {fee}, [deducted monthly|charged in arrears]."
    - "With {h} holdings and {aum} in assets, it sits in the {risk} risk category."
    - "The portfolio {hed?is hedged|is not hedged}, and {mgr} serves as its manager."
    - "Its {h} holdings are [reviewed|rebalanced] [regularly|quarterly]."
    - "An annual fee of {fee} applies, and the level of risk is {risk}."
    - "Investors should note that [capital is at risk|values can fall]."
    - "Further details appear in the [prospectus|factsheet]."
- name: personal loan
  fields:
    n: ["loan|loan_id|Loan No", "LN-<10000-99999>"]
    b: ["borrower|borrower_name", "<person>"]
    amt: ["principal|amount borrowed", "<cur><2,000-60,000>"]
    r: ["interest rate|int_rate|interestRate", "<3.1-18.9>%"]
    t: ["term|loan_term", "<12-84> months|<2-9> years"]
    pay: ["monthly payment|monthlyPayment", "<cur><90-950>"]
    why: ["purpose|Loan Purpose", "debt consolidation|a new kitchen|home repairs|a used car|tuition|a wedding"]
    sec: ["secured|isSecured", "<bool>"]
    miss: ["missed payments|missed_payments", "0|<2-6>"]
  openings:
    - "{b} borrowed {amt} under loan {n}."
    - "Loan {n} was taken out for {why} over a term of {t}."
    - "Loan {n}, a [fixed-rate|flexible] agreement, bears interest at {r}."
    - "Loan {n} provides {b} with a principal of {amt} for {why}."
  sentences:
    - "Interest is charged at {r} over {t}, with monthly payments of {pay}."
    - "The loan {sec?is secured|is not secured}, and the account shows {miss} missed payments."
    - "The borrower, {b}, sought the money for {why}."
    - "Payments of {pay} a month are collected [by direct debit|automatically]."
    - "The principal of {amt} is repayable over {t}."
    - "To date, {b} has missed {miss} payments."
    - "Intended for {why}, the borrowing {sec?is secured|is not secured}."
    - "The {r} interest rate remains [subject to approval|under review]."
    - "It combines a principal of {amt}, an interest rate of {r}, a term of {t} and a monthly payment of {pay}."
    - "On [early repayment|settlement], [no fees apply]."
    - "A [statement|reminder] is sent [annually|by post]."
- name: invoice
  fields:
    n: ["invoice|invoice_no|InvoiceID", "INV-<1000-9999>|<A><10000-99999>"]
    c: ["client|billed_to", "<company>"]
    iss: ["issued|issue_date", "<date>"]
    due: ["due|dueDate|Payment Due", "<date>"]
    sub: ["subtotal|sub_total", "<cur><400-9,000>"]
    tax: ["tax|tax_amount", "<cur><20.00-900.00>"]
    w: ["description|work billed", "legal advice|a site survey|website maintenance|office cleaning|an annual audit|translation services"]
    paid: ["paid|is_paid", "<bool>"]
  openings:
    - "Invoice {n} was issued to {c} on {iss}."
    - "Invoice {n} bills {c} for {w}."
    - "The [revised|final|outstanding] invoice {n} falls due on {due}."
    - "Covering {w}, invoice {n} shows a subtotal of {sub} and tax of {tax}."
  sentences:
    - "Tax of {tax} is added to a subtotal of {sub}."
    - "It was issued on {iss}, with payment due by {due}."
    - "The bill covers {w} and {paid?has been paid|has not been paid}."
    - "{c} is asked to settle by {due}, preferably by [bank transfer|cheque]."
    - "Charges for {w} come to a subtotal of {sub}."
    - "The invoice, issued on {iss}, {paid?is paid|is not yet paid}."
    - "It is addressed to {c} and includes {tax} in tax."
    - "The {sub} subtotal reflects an [agreed discount|hourly rate]."
    - "A copy was [emailed|posted] to {c}."
    - "Please quote the [purchase order|reference] in any [correspondence]."
    - "Queries should go to [accounts receivable|the billing team]."
- name: department budget
  fields:
    n: ["department|dept|Department Name", "Marketing|Facilities|Research|Legal|Procurement|Customer Care"]
    own: ["budget holder|budget_holder", "<person>"]
    al: ["allocated|Allocation", "<cur><400,000-900,000>"]
    sp: ["spent|spend_to_date", "<cur><90,000-300,000>"]
    com: ["committed|committedFunds", "<cur><5,000-80,000>"]
    ch: ["budget change|budget_delta", "<change>%"]
    top: ["largest expense|top_expense", "travel|software licences|agency staff|the office move|training|equipment hire"]
    ap: ["approved|isApproved", "<bool>"]
  openings:
    - "The {n} department has been allocated {al}."
    - "{n} has spent {sp} of its {al} allocation."
    - "{own} holds the [operating|annual] budget for {n}."
    - "The budget for {n}, held by {own}, {ch?rose by #|fell by #}."
  sentences:
    - "Of the {al} allocated, {sp} has been spent and {com} committed."
    - "The budget {ch?grew by #|shrank by #} and {ap?has been approved|has not been approved}."
    - "Its largest expense is {top}, and overall spending has reached {sp}."
    - "Budget holder {own} oversees an allocation of {al}."
    - "Commitments of {com} relate [mainly|entirely] to [signed contracts|open orders]."
    - "The department has committed {com}, with {top} ranking as its largest expense."
    - "The plan {ap?is approved|is not approved}, and {own} is the budget holder."
    - "Following a [spending review|reforecast], the budget {ch?is up #|is down #}."
    - "So far it has spent {sp}."
    - "Any [underspend|surplus] will be [carried forward|returned]."
    - "The [finance committee|board] meets on [Thursday|Monday]."
- name: insurance policy
  fields:
    n: ["policy|policy_number|PolicyRef", "<A><A>-<100000-999999>"]
    h: ["policyholder|holder", "<person>|<company>"]
    pr: ["annual premium|annual_premium", "<cur><180-2,900>"]
    ex: ["excess|Policy Excess", "<cur><50-750>"]
    lim: ["cover limit|coverLimit", "<cur><20,000-900,000>"]
    risks: ["risks covered|covers", "<list:fire,theft,flood,accidental damage,subsidence,vandalism>"]
    ren: ["renewal date|renews_on", "<date>"]
    ch: ["premium change|premium_delta", "<change>%"]
    leg: ["legal cover|hasLegalCover", "<bool>"]
  openings:
    - "Policy {n} insures {h} against {risks}."
    - "{h} holds policy {n} at an annual premium of {pr}."
    - "Policy {n} offers [comprehensive|standard] cover up to a limit of {lim}."
    - "Policy {n} comes up for renewal on {ren}."
  sentences:
    - "Cover is limited to {lim}, with an excess of {ex}."
    - "The annual premium {ch?rose #|fell #} to {pr}."
    - "It protects against {risks}, and it {leg?includes legal cover|does not include legal cover}."
    - "The policyholder, {h}, is due to renew on {ren}."
    - "An excess of {ex} applies to [each claim|most claims]."
    - "For an annual premium of {pr}, it covers {risks} up to a limit of {lim}."
    - "Legal cover {leg?is included|is not included}, and the excess is set at {ex}."
    - "The policy renews [automatically] on {ren} unless [cancelled in writing|cancelled]."
    - "{h} has seen the premium {ch?climb by #|drop by #}."
    - "As set out in the [schedule|policy wording], [exclusions apply]."
    - "Claims should be reported [promptly|online]."
- name: insurance claim
  fields:
    n: ["claim|claim_ref", "CL<10000-99999>"]
    who: ["claimant|Claimant Name", "<person>"]
    why: ["cause|cause_of_loss", "a burst pipe|storm damage|a kitchen fire|theft|a fallen tree|vandalism"]
    d: ["filed|dateFiled", "<date>"]
    amt: ["amount claimed|claimed", "<cur><4,000-20,000>"]
    ofr: ["offer|settlement_offer", "<cur><900-3,900>"]
    st: ["status|claim_status", "under review|open|on hold|in dispute|awaiting documents|closed"]
    adj: ["adjuster|lossAdjuster", "<person>"]
    ins: ["inspected|is_inspected", "<bool>"]
  openings:
    - "{who} filed claim {n} on {d}."
    - "Claim {n}, which arose from {why}, is {st}."
    - "Claim {n} seeks {amt} for [repairs|replacement costs] following {why}."
    - "Adjuster {adj} is handling claim {n} for {who}."
  sentences:
    - "An offer of {ofr} has been made against the {amt} claimed."
    - "The loss was caused by {why} and {ins?has been inspected|has not been inspected}."
    - "Filed on {d}, the claim is now {st}."
    - "{adj} is acting as adjuster, and the case is currently {st}."
    - "The {ofr} offer was made [without prejudice|in good faith]."
    - "{who} is claiming {amt} as a result of {why}."
    - "The damage {ins?was inspected|was not inspected}, and the offer stands at {ofr}."
    - "[Photographs|Receipts] have been passed to the adjuster, {adj}."
    - "The claimant, {who}, filed on {d} for {amt}."
    - "A [decision|written response] is expected [shortly|by Friday]."
    - "The claimant retains the [right of appeal]."
- name: payslip
  fields:
    n: ["employee|employee_name", "<person>"]
    m: ["pay period|period", "<month>"]
    g: ["gross pay|gross|grossPay", "<cur><4,000-6,500>"]
    net: ["net pay|net_pay", "<cur><2,400-3,600>"]
    tax: ["tax|Tax Deducted", "<cur><400-990>"]
    pen: ["pension|pension_contribution", "<cur><80-390>"]
    ot: ["overtime hours|overtime_hours", "0|<2-30>"]
    bon: ["bonus eligible|isBonusEligible", "<bool>"]
  openings:
    - "{n} earned gross pay of {g} in {m}."
    - "This payslip covers {m} for {n}."
    - "{n}, a [salaried|permanent] employee, received net pay of {net}."
    - "From gross pay of {g}, {n} took home {net} net."
  sentences:
    - "Deductions include {tax} in tax and a pension contribution of {pen}."
    - "They worked {ot} hours of overtime in {m}."
    - "Pay came to {g} gross and {net} net, with {tax} withheld in tax."
    - "The employee {bon?is eligible for a bonus|is not eligible for a bonus} and logged {ot} overtime hours."
    - "Net pay of {net} was [transferred|credited] on [Friday|Wednesday]."
    - "They put {pen} into their pension and {bon?are bonus eligible|are not bonus eligible}."
    - "Tax for {m} amounted to {tax}."
    - "The {pen} pension contribution is [matched by the employer|taken at source]."
    - "The payslip records {ot} overtime hours and gross earnings of {g}."
    - "Any [discrepancy|query] should be raised with [payroll]."
    - "This statement is [confidential|provisional]."
- name: charity accounts
  fields:
    n: ["charity|charity_name", "<surname> Trust|<city> Relief Fund"]
    c: ["cause|focus", "adult literacy|animal welfare|the arts|clean water|youth sport|hospice care"]
    don: ["donations|donations_received", "<cur><50,000-900,000>"]
    gr: ["grants received|grantIncome", "<cur><10,000-200,000>"]
    ex: ["expenditure|Total Spending", "<cur><60,000-800,000>"]
    res: ["reserves|reserves_held", "<cur><9,000-300,000>"]
    v: ["volunteers|volunteer_count", "<8-600>"]
    ch: ["income growth|income_change", "<change>%"]
    au: ["audited|isAudited", "<bool>"]
  openings:
    - "{n} is a charity devoted to {c}."
    - "{n} received {don} in donations and {gr} in grants."
    - "{n}, a [registered|community] charity, draws on {v} volunteers."
    - "Income at {n}, which supports {c}, {ch?grew by #|declined by #}."
  sentences:
    - "Donations brought in {don} and grants {gr}, against expenditure of {ex}."
    - "The charity spent {ex} and holds {res} in reserves."
    - "Its work on {c} is supported by {v} volunteers."
    - "Income {ch?rose #|fell #}, and the accounts {au?have been audited|have not been audited}."
    - "Reserves of {res} are [unrestricted|held on deposit]."
    - "Supporters donated {don}, [largely|partly] through [legacies|regular giving]."
    - "The figures, which {au?are audited|are not audited}, put spending at {ex}."
    - "It counts {v} volunteers and secured grants worth {gr}."
    - "Reserves total {res}, while income {ch?is up #|is down #}."
    - "The [trustees] regard the charity as a [going concern]."
    - "A [winter appeal|fundraising drive] is [planned|under way]."
- name: tax return
  fields:
    n: ["taxpayer|Taxpayer Name", "<person>"]
    y: ["tax year|tax_year", "<year>"]
    inc: ["taxable income|taxableIncome", "<cur><28,000-190,000>"]
    ded: ["deductions|total_deductions", "<cur><500-14,000>"]
    due: ["tax owed|tax_due", "<cur><900-19,000>"]
    r: ["effective rate|effective_rate", "<9.0-38.0>%"]
    src: ["income sources|sources", "<list:salary,dividends,rent,freelance work,interest,royalties>"]
    onl: ["filed online|filed_online", "<bool>"]
  openings:
    - "{n} declared taxable income of {inc} for {y}."
    - "The {y} tax return for {n} shows {due} owed."
    - "{n} has submitted an [amended|initial] return listing income from {src}."
    - "{n} owes {due} in tax at an effective rate of {r}."
  sentences:
    - "Deductions total {ded}, and taxable income comes to {inc}."
    - "Income was drawn from {src}."
    - "The return for {y} {onl?was filed online|was not filed online}."
    - "Tax of {due} is owed on taxable income of {inc}, an effective rate of {r}."
    - "They claimed {ded} in deductions, including [travel costs|charitable gifts]."
    - "The {due} owed may be paid [in instalments|by card]."
    - "Earnings came from {src}, with tax at an effective rate of {r}."
    - "It {onl?was filed online|was not filed online} and lists deductions of {ded}."
    - "For the {y} tax year, the effective rate works out at {r}."
    - "[Supporting records|Receipts] must be [retained|kept safely]."
    - "If the [deadline] is missed, [penalties may apply|interest will accrue]."
- name: listed share
  fields:
    n: ["stock|company|Issuer", "<company>"]
    tk: ["ticker|ticker_symbol", "<A><A><A>|<A><A><A><A>"]
    op: ["open|openingPrice", "<cur><40.00-60.00>"]
    cl: ["close|closing_price", "<cur><40.00-60.00>"]
    ch: ["weekly change|weekly_return", "<change>%"]
    vol: ["volume|shares traded", "<20,000-900,000>"]
    sec: ["sector|Industry Sector", "energy|health care|banking|retail|utilities|mining"]
    div: ["dividend|hasDividend", "<bool>"]
  openings:
    - "Shares in {n} closed at {cl}."
    - "{n}, which trades under the ticker {tk}, {ch?gained #|lost #} over the week."
    - "{n} is a [mid-cap|blue-chip] stock in the {sec} sector."
    - "{n} opened at {op} and closed at {cl} on volume of {vol} shares."
  sentences:
    - "The stock opened at {op} before closing at {cl}."
    - "Volume reached {vol} shares in [volatile|steady|quiet] trading."
    - "It belongs to the {sec} sector and {div?pays a dividend|does not pay a dividend}."
    - "The price {ch?advanced #|fell #} on the week to close at {cl}."
    - "Under the ticker {tk}, {vol} shares changed hands."
    - "Trading opened at {op} on [Tuesday|Monday]."
    - "The shares {div?carry a dividend|carry no dividend}, and their weekly move was {ch?a rise of #|a fall of #}."
    - "Listed under the ticker {tk}, the company operates in {sec}."
    - "The session saw an opening price of {op} and a volume of {vol}."
    - "[Analysts|Brokers] remain [cautious|divided]."
    - "Prices are [delayed|indicative] and do not constitute [investment advice]."
- name: cost centre
  fields:
    n: ["cost centre|cost_centre|CC", "CC-<100-999>|<A><1000-9999>"]
    f: ["function|activity", "warehousing|internal audit|the staff canteen|fleet maintenance|recruitment|the print room"]
    own: ["owner|centreOwner", "<person>"]
    lab: ["labour costs|labour", "<cur><40,000-400,000>"]
    mat: ["materials|material_costs", "<cur><3,000-90,000>"]
    ov: ["overheads|Overhead Costs", "<cur><5,000-70,000>"]
    ch: ["cost change|cost_delta", "<change>%"]
    act: ["active|is_active", "<bool>"]
  openings:
    - "Cost centre {n} covers {f}."
    - "{own} owns cost centre {n}, which accounts for {f}."
    - "Cost centre {n} recorded [year-to-date|estimated] labour costs of {lab}."
    - "Costs charged to centre {n} {ch?increased by #|decreased by #}."
  sentences:
    - "Labour accounted for {lab}, materials for {mat} and overheads for {ov}."
    - "The centre {act?is active|is not active}, with {own} named as its owner."
    - "Overall costs {ch?rose #|fell #}, while overheads came to {ov}."
    - "It spent {mat} on materials alongside {lab} on labour."
    - "Overheads of {ov} are [apportioned|recharged] by [floor area|headcount]."
    - "The code is used for {f} and {act?remains active|is not active}."
    - "Its owner, {own}, reports that costs {ch?are up #|are down #}."
    - "Materials for {f} cost {mat}."
    - "The labour bill of {lab} excludes [contractors|overtime]."
    - "[Accruals|Adjustments] are posted at [month end]."
    - "The ledger has been [fully|partly] [reconciled]."
- name: software subscription
  fields:
    n: ["subscriber|account_name", "<company>"]
    pl: ["plan|planName", "Starter|Team|Business Plus|Enterprise|Pro|Essentials"]
    s: ["seats|seat_count", "<3-400>"]
    fee: ["monthly fee|Monthly Charge", "<cur><29-2,400>"]
    ren: ["renewal|next_renewal", "<date>"]
    add: ["add-ons|addons", "<list:extra storage,priority support,audit logs,analytics,custom branding>"]
    ch: ["usage change|usage_growth", "<change>%"]
    auto: ["auto renewal|hasAutoRenewal", "<bool>"]
  openings:
    - "{n} subscribes to the {pl} plan."
    - "{n} pays {fee} a month for {s} seats."
    - "The [cloud|annual] subscription held by {n} is due for renewal on {ren}."
    - "{n} has {s} seats on the {pl} plan at a monthly fee of {fee}."
  sentences:
    - "The account has {s} seats, and usage {ch?has grown by #|has dropped by #}."
    - "Renewal falls on {ren}, and auto renewal {auto?is enabled|is not enabled}."
    - "Its {pl} plan is supplemented by {add} as add-ons."
    - "The monthly fee of {fee} is billed [in advance|by invoice]."
    - "Add-ons include {add}, while the monthly charge stands at {fee}."
    - "Usage {ch?rose #|fell #} ahead of the renewal on {ren}."
    - "The {pl} plan {auto?is set to auto renewal|is not set to auto renewal}."
    - "All {s} seats come with [single sign-on|unlimited projects]."
    - "It costs {fee} a month and next renews on {ren}."
    - "Customers may [cancel at any time|upgrade online]."
    - "A [free trial|demo] is available [on request]."
- name: savings account
  fields:
    n: ["account|product_name", "<brand> Saver|<surname> Reserve"]
    b: ["provider|bank", "<surname> Bank|<city> Mutual"]
    r: ["interest rate|rate", "<0.50-5.90>%"]
    mn: ["minimum deposit|min_deposit", "<cur><10-900>"]
    mx: ["maximum balance|maxBalance", "<cur><20,000-500,000>"]
    ntc: ["notice period|Notice", "<7-120> days"]
    w: ["withdrawals per year|withdrawals_per_year", "<2-12>"]
    app: ["mobile app|hasMobileApp", "<bool>"]
  openings:
    - "The {n} account from {b} pays interest at {r}."
    - "{n} can be opened with a minimum deposit of {mn}."
    - "{b} offers {n} as a [tax-free|high-yield] [savings account]."
    - "With a rate of {r}, {n} requires notice of {ntc}."
  sentences:
    - "Savers must deposit at least {mn} and may hold a maximum balance of {mx}."
    - "It allows {w} withdrawals per year, subject to notice of {ntc}."
    - "The provider, {b}, {app?has a mobile app|has no mobile app}."
    - "Interest at {r} is [compounded|calculated] [daily|monthly]."
    - "A rate of {r} applies up to the maximum balance of {mx}."
    - "The account {app?comes with a mobile app|does not come with a mobile app} and permits {w} withdrawals a year."
    - "{b} asks for a minimum deposit of {mn} and a notice period of {ntc}."
    - "Balances are capped at {mx} for [new customers|joint holders]."
    - "The notice period runs for {ntc}."
    - "Rates are [variable] and [may change without warning|reviewed regularly]."
    - "Applicants need [proof of address|photo identification]."
- name: expense claim
  fields:
    n: ["expense report|report_id", "EXP-<1000-9999>"]
    e: ["submitted by|employee", "<person>"]
    why: ["purpose|tripPurpose", "a client visit|a trade fair|staff training|contract talks|the annual conference|site inspections"]
    city: ["destination|Destination City", "<city>"]
    tr: ["travel|travel_cost", "<cur><40-900>"]
    ho: ["lodging|lodging_cost", "<cur><90-800>"]
    me: ["meals|mealCosts", "<cur><12.00-190.00>"]
    rc: ["receipts attached|receipts_attached", "<bool>"]
    st: ["status|approval_status", "approved|pending|rejected|under review|awaiting sign-off"]
  openings:
    - "{e} submitted expense report {n} after a trip to {city}."
    - "Expense report {n} relates to {why} and is {st}."
    - "Report {n} sets out the [out-of-pocket|reimbursable] expenses of {e}."
    - "Expense report {n} covers a visit to {city} by {e} for {why}."
  sentences:
    - "Travel cost {tr}, lodging {ho} and meals {me}."
    - "Receipts {rc?are attached|are not attached}, and the report is {st}."
    - "The trip to {city} was made for {why}."
    - "{e} claimed {ho} for lodging and a further {me} for meals."
    - "Travel, booked [in economy|at short notice], came to {tr}."
    - "Lodging in {city} cost {ho}, which is [within policy|above the usual limit]."
    - "The claim, submitted by {e}, is currently {st}."
    - "It includes {me} for meals and {rc?has receipts attached|has no receipts attached}."
    - "The journey for {why} incurred {tr} in travel costs."
    - "[Reimbursement|Payment] is made through [payroll]."
    - "[Personal items|Tips] are [excluded|listed separately]."
- name: corporate bond
  fields:
    n: ["bond|bond_id", "XS<100000-999999>"]
    i: ["issuer|issuedBy", "<company>"]
    c: ["coupon|coupon_rate", "<1.25-8.75>%"]
    y: ["yield|Current Yield", "<1.5-9.5>%"]
    m: ["maturity|maturity_date", "<date>"]
    rt: ["rating|credit_rating", "AAA|AA|BBB|BB|investment grade|speculative"]
    ch: ["price change|priceDelta", "<change>%"]
    call: ["callable|is_callable", "<bool>"]
  openings:
    - "Bond {n}, issued by {i}, matures on {m}."
    - "Bond {n} pays a coupon of {c} and yields {y}."
    - "{i} issued bond {n} as [senior|subordinated] debt."
    - "Rated {rt}, bond {n} offers a yield of {y}."
  sentences:
    - "It pays a {c} coupon until maturity on {m}."
    - "The price {ch?rose #|fell #}, and the yield now stands at {y}."
    - "The bond is rated {rt} and {call?is callable|is not callable}."
    - "The issuer, {i}, pays the {c} coupon [annually|in arrears]."
    - "Its yield of {y} compares with a coupon of {c}."
    - "The notes {call?are callable|are not callable} and mature on {m}."
    - "It is rated {rt}, with a [stable|negative] [outlook]."
    - "The debt, issued by {i}, {ch?gained #|lost #} in price."
    - "Holders are due to be repaid at maturity on {m}."
    - "The offer is open to [professional investors|institutions] only."
    - "Proceeds will fund [refinancing|capital projects]."
- name: overdue receivable
  fields:
    n: ["debtor|customer_name", "<company>"]
    bal: ["balance|outstandingBalance", "<cur><1,200-80,000>"]
    d: ["days overdue|days_overdue", "<5-180>"]
    lim: ["credit limit|Credit Limit", "<cur><10,000-100,000>"]
    rem: ["reminders sent|reminders", "0|<2-7>"]
    lp: ["last payment|last_payment_date", "<date>"]
    nx: ["next step|nextAction", "a final demand|mediation|a phone call|legal action|a repayment plan|referral to an agency"]
    dis: ["disputed|is_disputed", "<bool>"]
  openings:
    - "{n} owes a balance of {bal}."
    - "The account of {n} is {d} days overdue, with a balance of {bal}."
    - "{n}, a [long-standing|wholesale] customer, last made a payment on {lp}."
    - "{n} has a balance of {bal} against a credit limit of {lim}."
  sentences:
    - "Payment is {d} days overdue, and {rem} reminders have been sent."
    - "The debt {dis?is disputed|is not disputed}, and the next step will be {nx}."
    - "The last payment arrived on {lp}, and the balance now stands at {bal}."
    - "Its credit limit of {lim} has been [suspended|frozen] [temporarily|pending review]."
    - "With the account {d} days overdue, {nx} is the next step."
    - "The customer has been sent {rem} reminders and last paid on {lp}."
    - "The {bal} balance {dis?has been disputed|has not been disputed}."
    - "[Credit control|The collections team] recommends {nx} as the next step."
    - "Credit is limited to {lim}, while the arrears run to {d} days."
    - "Until the matter is [resolved], [new orders are on hold|interest will accrue]."
    - "A [bad debt provision|write-off] is being [considered]."
