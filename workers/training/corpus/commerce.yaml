- name: washing machine
  fields:
    n: ["model|product_name", "<brand> <A><100-900>|<brand> EcoWash"]
    cap: ["capacity|drum_capacity", "<6-12> kg"]
    sp: ["spin speed|spinSpeed", "<1000-1600> rpm"]
    db: ["noise|Noise Level", "<48-78> dB"]
    pg: ["programmes|programme_count", "<8-18>"]
    p: ["price|retail_price", "<cur><249-999>"]
    w: ["warranty|warrantyLength", "<2-10> years"]
    st: ["steam cycle|hasSteamCycle", "<bool>"]
  openings:
    - "The {n} is a washing machine with a capacity of {cap}."
    - "Priced at {p}, the {n} offers {pg} programmes."
    - "The {n} is an [energy-efficient|integrated] washer that spins at {sp}."
    - "The {n} pairs a capacity of {cap} with a spin speed of {sp} and sells for {p}."
  sentences:
    - "The drum holds {cap} and spins at {sp}."
    - "It has {pg} programmes and {st?includes a steam cycle|does not include a steam cycle}."
    - "The {p} price comes with a warranty of {w}."
    - "Noise is rated at {db}, while the spin speed reaches {sp}."
    - "Its capacity of {cap} suits [family homes|shared flats]."
    - "Users can choose among {pg} programmes, including [quick wash|delicates]."
    - "A steam cycle {st?is provided|is not provided}, and the machine runs at a noise level of {db}."
    - "The warranty lasts {w}, although [registration is required|conditions apply]."
    - "It costs {p}, takes loads of {cap} and produces {db} of noise."
    - "[Installation|Recycling] can be arranged at [checkout]."
    - "The filter is [easy to clean|removable]."
- name: laptop
  fields:
    n: ["laptop|Model Name", "<brand> Book <13-16>|<brand> Air"]
    sc: ["screen size|screen", "<12.5-17.3> inches"]
    ram: ["memory|memory_size", "8 GB|16 GB|32 GB"]
    ssd: ["storage|storageCapacity", "256 GB|512 GB|2 TB"]
    bat: ["battery life|battery_life", "<6-22> hours"]
    wt: ["weight|wt", "<0.9-2.6> kg"]
    p: ["price|list_price", "<cur><399-2,499>"]
    bk: ["backlit keyboard|hasBacklitKeyboard", "<bool>"]
  openings:
    - "The {n} comes with {ram} of memory and {ssd} of storage."
    - "Weighing {wt}, the {n} runs for {bat} on its battery."
    - "The {n} is a [business laptop|student laptop] priced at {p}."
    - "The {n} has a screen measuring {sc}."
  sentences:
    - "Inside are {ram} of memory and {ssd} of storage."
    - "The screen measures {sc}, and the whole machine weighs {wt}."
    - "Its battery lasts {bat}, which suits [remote work|travel]."
    - "It sells for {p} and {bk?has a backlit keyboard|has no backlit keyboard}."
    - "For {p}, buyers get {ssd} of storage, {ram} of memory and a battery life of {bat}."
    - "The [aluminium|slim] body weighs {wt}."
    - "The keyboard {bk?is backlit|is not backlit}, while the screen spans {sc}."
    - "Storage of {ssd} can be [expanded|upgraded] [later|easily]."
    - "It combines a weight of {wt} with {bat} of battery life."
    - "A [charger|sleeve] is [included in the box|sold separately]."
    - "Actual [performance] varies with [use|settings]."
- name: used car
  fields:
    n: ["vehicle|make_model", "<brand> Estate|<brand> GT|<brand> Tourer"]
    y: ["year|model_year", "<year>"]
    mi: ["mileage|odometer", "<8,000-140,000> miles|<9,000-190,000> km"]
    fu: ["fuel|fuelType", "petrol|diesel|biodiesel|hydrogen|LPG"]
    col: ["colour|Paint Colour", "<colour>"]
    ow: ["previous owners|prev_owners", "<2-5>"]
    p: ["asking price|price", "<cur><3,500-42,000>"]
    cd: ["condition|overall_condition", "excellent|good|fair|very good|average|poor"]
    sh: ["service history|hasServiceHistory", "<bool>"]
  openings:
    - "This {y} {n} is offered at {p}."
    - "Finished in {col}, the {n} has covered {mi}."
    - "The {n} is a [reliable|practical] [family car] that runs on {fu}."
    - "The {n} dates from {y} and is in {cd} condition after {mi}."
  sentences:
    - "It has covered {mi} with {ow} previous owners."
    - "The car runs on {fu} and {sh?comes with a service history|comes with no service history}."
    - "The asking price of {p} is [negotiable|fixed]."
    - "Painted {col}, it is described as being in {cd} condition."
    - "The seller is asking {p} for this {y} model, which shows {mi} on the odometer."
    - "There have been {ow} previous owners, and a service history {sh?is available|is not available}."
    - "Its {col} bodywork has been [recently|professionally] [polished|valeted]."
    - "The {y} vehicle takes {fu}."
    - "In {cd} condition, it carries a price of {p}."
    - "[Test drives|Viewings] are available on [Saturday|weekdays]."
    - "The dealer confirms that [part exchange is welcome|finance is available]."
- name: hotel
  fields:
    n: ["hotel|hotel_name", "Hotel <brand>|<surname> Lodge"]
    c: ["city|location", "<city>"]
    r: ["rooms|roomCount", "<14-420>"]
    p: ["nightly rate|price_per_night", "<cur><55-480>"]
    sc: ["guest rating|Guest Score", "<6.1-9.8>"]
    fa: ["facilities|amenities", "<list:a pool,a gym,a rooftop bar,meeting rooms,a sauna,parking>"]
    ci: ["check-in|check_in_from", "<time>"]
    bf: ["breakfast included|breakfast_included", "<bool>"]
    pet: ["pets allowed|petsAllowed", "<bool>"]
  openings:
    - "{n} offers {r} rooms in {c}."
    - "A night at {n} in {c} costs {p}."
    - "{n} is a [boutique hotel|spa hotel] with a guest rating of {sc}."
    - "Guests at {n} have the use of {fa}."
  sentences:
    - "Rooms cost {p} a night, and breakfast {bf?is included|is not included}."
    - "Check-in opens at {ci}, and pets {pet?are allowed|are not allowed}."
    - "Alongside its {r} rooms, the hotel provides {fa}."
    - "Guests give the {c} property a score of {sc}."
    - "All {r} rooms are [air-conditioned|newly refurbished]."
    - "Breakfast {bf?is included|is not included}, and pets {pet?are allowed|are not allowed}."
    - "The nightly rate of {p} comes with [free cancellation|late checkout]."
    - "Facilities include {fa}, and visitors can check in from {ci}."
    - "It holds a guest rating of {sc} and charges {p} per night."
    - "The [old town|railway station] is [within walking distance|nearby]."
    - "Guests are advised to [book direct|reserve early]."
- name: online order
  fields:
    n: ["order|order_id|Order No", "<100000-999999>|ORD-<1000-9999>"]
    c: ["customer|ordered_by", "<person>"]
    it: ["product|item ordered", "a desk lamp|bath towels|an electric kettle|printer paper|a set of mugs|wireless earbuds"]
    d: ["order date|placedOn", "<date>"]
    t: ["total|order_total", "<cur><12.00-480.00>"]
    s: ["shipping fee|shipping_cost", "<cur><2.00-9.99>"]
    st: ["status|orderStatus", "in transit|ready to ship|delayed|out for delivery|on hold|complete"]
    g: ["gift wrap|gift_wrap|hasGiftWrap", "<bool>"]
  openings:
    - "{c} placed order {n} on {d}."
    - "Order {n}, for {it}, is {st}."
    - "Order {n} is a [priority|repeat] purchase totalling {t}."
    - "Order {n} was placed by {c} for {it} at a total of {t}."
  sentences:
    - "The total comes to {t}, and shipping is charged at {s}."
    - "It contains {it} and {g?includes gift wrap|does not include gift wrap}."
    - "Placed on {d}, the order is now {st}."
    - "{c} paid the {t} total [by card|in full]."
    - "A fee of {s} covers [tracked|express] shipping."
    - "Gift wrap {g?was requested|was not requested}, and shipping cost {s}."
    - "The customer, {c}, ordered {it} on {d}."
    - "The purchase is currently {st}."
    - "The order for {it} totals {t}."
    - "[Unopened|Faulty] items may be returned for a [full refund|replacement]."
    - "On delivery, [a signature is required|a photo is taken]."
- name: marketing campaign
  fields:
    n: ["campaign|campaign_name", "Spring Refresh|Back to Work|<brand> Launch|Fresh Start|Summer Nights"]
    ch: ["channels|media", "<list:email,paid search,radio,social media,podcasts,print>"]
    au: ["audience|targetAudience", "students|young families|small businesses|lapsed customers|the retail trade|commuters"]
    sp: ["spend|ad_spend", "<cur><2,000-90,000>"]
    im: ["impressions|Impressions Served", "<90,000-990,000>"]
    cl: ["clicks|click_count", "<1,000-40,000>"]
    cv: ["conversions|total_conversions", "<12-900>"]
    tr: ["traffic change|traffic_growth", "<change>%"]
    lv: ["live|is_live", "<bool>"]
  openings:
    - "The {n} campaign targeted {au} through {ch}."
    - "{n} generated {cv} conversions on a spend of {sp}."
    - "{n}, a [brand awareness|lead generation] campaign, drew {im} impressions."
    - "Traffic {tr?rose #|fell #} during the {n} campaign."
  sentences:
    - "It delivered {im} impressions, {cl} clicks and {cv} conversions."
    - "Spending of {sp} was spread across {ch}."
    - "Aimed at {au}, the campaign {lv?is live|is not live}."
    - "The ads attracted {cl} clicks, while traffic {tr?grew by #|dropped by #}."
    - "Most of the {cv} conversions came from [mobile users|the landing page]."
    - "The team used {ch} to reach {au}."
    - "It {lv?is currently live|is not currently live}, and spend has reached {sp}."
    - "Its {im} impressions were [broadly|comfortably] [in line with forecasts|on target]."
    - "From {cl} clicks came {cv} conversions."
    - "The [creative|messaging] will be [refreshed|tested] next."
    - "Results exclude [organic search|referrals]."
- name: shop branch
  fields:
    n: ["store|branch_name", "<brand> Express|<surname> Market"]
    a: ["address|street", "<street>"]
    m: ["manager|storeManager", "<person>"]
    ar: ["floor area|floor_area", "<90-2,400> sq m"]
    o: ["opens|opening_time", "<time>"]
    f: ["weekly visitors|Weekly Visitors", "<900-30,000>"]
    ch: ["footfall change|footfall_delta", "<change>%"]
    pk: ["parking|has_parking", "<bool>"]
  openings:
    - "{n} trades from {a} under manager {m}."
    - "{n} welcomes {f} visitors a week."
    - "{n} is a [flagship|neighbourhood] store with {ar} of floor area."
    - "Footfall at {n}, located at {a}, {ch?is up #|is down #}."
  sentences:
    - "The shop opens at {o} and {pk?offers parking|does not offer parking}."
    - "Footfall {ch?climbed #|fell #}, with weekly visitors numbering {f}."
    - "{m} manages the branch, whose floor area extends to {ar}."
    - "Doors open at {o}, except on [Sundays|public holidays]."
    - "The premises at {a} cover {ar}."
    - "Parking {pk?is available|is not available} at the {a} site."
    - "Since the [refit|relaunch], footfall {ch?has risen by #|has fallen by #}."
    - "Managed by {m}, it opens at {o} and draws {f} visitors each week."
    - "Its {ar} of floor space includes a [bakery|pharmacy]."
    - "Shoppers can use [click and collect|self-checkout]."
    - "The entrance is [step-free|clearly signposted]."
- name: menu dish
  fields:
    n: ["dish|menu_item", "Harvest Risotto|Garden Curry|Market Salad|House Noodles|Winter Stew"]
    ing: ["ingredients|mainIngredients", "<list:mushrooms,spinach,roasted squash,chickpeas,leeks,fresh herbs>"]
    sd: ["side|served_with", "flatbread|a green salad|steamed rice|pickles|an onion relish"]
    p: ["price|Menu Price", "<cur><6.50-24.00>"]
    cal: ["calories|calorie_count", "<220-980>"]
    t: ["preparation time|prep_time", "<8-35> minutes"]
    sp: ["spice level|spiceLevel", "mild|medium|hot|very mild|extra hot"]
    v: ["vegan|is_vegan", "<bool>"]
  openings:
    - "The {n} is made with {ing}."
    - "Served with {sd}, the {n} costs {p}."
    - "The {n} is a [seasonal|homemade] dish with a {sp} spice level."
    - "At {p}, the {n} provides {cal} calories."
  sentences:
    - "The dish {v?is vegan|is not vegan} and contains {cal} calories."
    - "It combines {ing} and comes with {sd} on the side."
    - "The kitchen needs {t} to prepare it [from scratch|to order]."
    - "Its spice level is {sp}, and the recipe {v?is vegan|is not vegan}."
    - "Diners pay {p} for a portion of {cal} calories."
    - "Preparation takes {t}, and it is served with {sd}."
    - "The recipe calls for {ing}, all [locally sourced|organic]."
    - "Rated {sp} for spice, it takes {t} to prepare and costs {p}."
    - "It appears on the [lunch|evening] menu at {p}."
    - "Please tell [your server|staff] about any [allergies]."
    - "The dish is also available for [takeaway|delivery]."
- name: supplier scorecard
  fields:
    n: ["supplier|vendor_name", "<company>"]
    g: ["supplies|category", "packaging|steel fasteners|fresh produce|office furniture|cleaning products|electrical parts"]
    c: ["country|basedIn", "<country>"]
    lt: ["lead time|lead_time", "<3-60> days|<2-9> weeks"]
    ot: ["on-time rate|on_time_rate", "<72-99>%"]
    df: ["defect rate|Defect Rate", "<0.1-4.9>%"]
    mo: ["minimum order|min_order", "<50-5,000> units"]
    ch: ["price change|priceDelta", "<change>%"]
    ce: ["certified|is_certified", "<bool>"]
  openings:
    - "{n} supplies {g} from {c}."
    - "{n} achieved an on-time rate of {ot} and a defect rate of {df}."
    - "{n} is a [preferred|newly appointed] supplier of {g}."
    - "Based in {c}, {n} quotes a lead time of {lt}."
  sentences:
    - "Orders start at a minimum of {mo} and carry a lead time of {lt}."
    - "Deliveries were on time in {ot} of cases, while defects ran at {df}."
    - "Its prices for {g} {ch?have risen by #|have fallen by #}."
    - "The firm is based in {c} and {ce?is certified|is not certified}."
    - "The {df} defect rate is being [closely|routinely] [monitored]."
    - "Prices {ch?went up #|went down #}, and the minimum order stands at {mo}."
    - "Buyers should allow a lead time of {lt}, excluding [customs clearance|holidays]."
    - "The supplier {ce?is certified|is not certified}, and its on-time rate is {ot}."
    - "It sells {g} in minimum orders of {mo}."
    - "The [framework agreement|contract] is [up for renewal|being renegotiated]."
    - "[Samples|References] can be supplied [free of charge|on request]."
- name: sofa
  fields:
    n: ["product|Item Name", "<brand> Corner Sofa|<surname> Sofa"]
    m: ["upholstery|cover_material", "velvet|linen|full-grain leather|a wool blend|recycled polyester|corduroy"]
    col: ["colour|shade", "<colour>"]
    w: ["width|overallWidth", "<150-290> cm"]
    d: ["depth|overall_depth", "<80-110> cm"]
    h: ["height|Height", "<70-98> cm"]
    p: ["price|unit_price", "<cur><399-2,900>"]
    asm: ["assembly required|assembly_required", "<bool>"]
  openings:
    - "The {n} is upholstered in {m}."
    - "Available in {col}, the {n} sells for {p}."
    - "The {n} brings [mid-century|Scandinavian] styling to the [living room] for {p}."
    - "The {n} measures {w} wide, {d} deep and {h} high."
  sentences:
    - "It is {w} wide and {d} deep, with a height of {h}."
    - "The cover is made of {m} and comes in {col}."
    - "The sofa costs {p}, and assembly {asm?is required|is not required}."
    - "Its [solid oak|hardwood] frame spans a width of {w}."
    - "Standing {h} high, it has a depth of {d}."
    - "The {col} finish is [stain-resistant|hard-wearing]."
    - "Covered in {m}, it retails at {p}."
    - "Assembly {asm?is required|is not required}, and the piece measures {w} in width."
    - "The price of {p} includes [home delivery|scatter cushions]."
    - "Each piece is [made to order|finished by hand]."
    - "Keep it away from [direct sunlight|radiators] to prevent [fading]."
- name: coffee machine
  fields:
    n: ["machine|product_title", "<brand> Barista|<brand> Crema <100-900>"]
    mk: ["manufacturer|madeBy", "<company>"]
    pr: ["pressure|pump_pressure", "<9-20> bar"]
    tk: ["water tank|Tank Capacity", "<1.1-2.8> litres"]
    dr: ["drinks|drink_options", "<list:espresso,cappuccino,latte,flat white,americano>"]
    p: ["price|salePrice", "<cur><79-899>"]
    rv: ["reviews|review_count", "0|<12-4,000>"]
    gr: ["grinder|has_grinder", "<bool>"]
  openings:
    - "The {n} from {mk} prepares {dr}."
    - "The {n} brews at a pressure of {pr} and costs {p}."
    - "{mk} makes the {n}, a [compact|programmable] [coffee maker]."
    - "The {n} has a tank that holds {tk}."
  sentences:
    - "Its pump delivers {pr} of pressure, drawing on a tank of {tk}."
    - "It makes {dr}, and it {gr?has a grinder|has no grinder}."
    - "Listed at {p}, the machine has received {rv} reviews."
    - "The [removable|transparent] tank takes {tk}."
    - "A grinder {gr?is fitted|is not fitted}, and the price is {p}."
    - "The manufacturer, {mk}, quotes a pressure of {pr}."
    - "Owners can make {dr} [at the touch of a button|at home]."
    - "Shoppers have left {rv} reviews of this model from {mk}."
    - "It costs {p} [while stocks last|for a limited time]."
    - "[Descale|Rinse] the machine [regularly|weekly]."
    - "The [drip tray|milk jug] is [dishwasher safe]."
- name: electric bicycle
  fields:
    n: ["bike|model_name", "<brand> City|<brand> Volt <2-9>"]
    rg: ["range|battery_range", "<40-160> km|<25-90> miles"]
    mo: ["motor power|motorPower", "<250-750> W"]
    ct: ["charge time|Charging Time", "<2.5-7.0> hours"]
    ge: ["gears|gear_count", "<3-12>"]
    fr: ["frame|frame_material", "aluminium|steel|carbon fibre|a magnesium alloy|titanium"]
    p: ["price|rrp_price", "<cur><799-4,500>"]
    fo: ["foldable|isFoldable", "<bool>"]
  openings:
    - "The {n} is an electric bike with a range of {rg}."
    - "Built on a frame of {fr}, the {n} costs {p}."
    - "Designed for [commuting|touring], the {n} has a {mo} motor."
    - "The {n} offers a {mo} motor, {ge} gears and {rg} of range."
  sentences:
    - "Charging takes {ct} and gives a range of {rg}."
    - "A {mo} motor works alongside {ge} gears."
    - "The frame is made of {fr} and {fo?is foldable|is not foldable}."
    - "Riders can expect a range of {rg}, [depending on terrain|in eco mode]."
    - "It retails at {p} with [mudguards|lights] [fitted|included]."
    - "The bike {fo?is foldable|is not foldable}, and it charges in {ct}."
    - "For {p}, it provides {ge} gears and a frame made from {fr}."
    - "Its motor produces {mo}, while the battery needs {ct} to charge."
    - "The {ge} gears shift [smoothly|electronically]."
    - "A [helmet|sturdy lock] is [strongly recommended]."
    - "It stops with [hydraulic brakes|disc brakes]."
- name: stock item
  fields:
    n: ["sku|SKU Code|item_code", "<A><A>-<1000-9999>"]
    ds: ["description|item_desc", "copper pipe|a cordless drill|safety gloves|masking tape|an extension lead|wood screws"]
    oh: ["units on hand|on_hand", "0|<12-900>"]
    rs: ["units reserved|reserved", "0|<2-60>"]
    oo: ["units on order|onOrder", "<20-800>"]
    wh: ["warehouse|warehouse_location", "<city>"]
    uc: ["unit cost|Unit Cost", "<cur><0.80-95.00>"]
    ch: ["demand change|demand_growth", "<change>%"]
    fg: ["fragile|is_fragile", "<bool>"]
  openings:
    - "Item {n} is listed as {ds}."
    - "The {wh} warehouse has {oh} units of item {n} on hand."
    - "Item {n} is a [fast-moving|seasonal] line with a unit cost of {uc}."
    - "Demand for item {n}, described as {ds}, {ch?rose #|fell #}."
  sentences:
    - "There are {oh} units on hand, {rs} reserved and {oo} on order."
    - "The item {fg?is fragile|is not fragile} and is stored at the {wh} warehouse."
    - "Demand {ch?has increased by #|has declined by #}, and {oo} units are on order."
    - "Each unit costs {uc}, excluding [freight|duty]."
    - "The {oo} units on order are [expected|due] on [Wednesday|Friday]."
    - "The code refers to {ds}, at a cost of {uc} per unit."
    - "In {wh}, {rs} units have been reserved."
    - "The latest [stocktake|cycle count] found {oh} units on hand."
    - "It costs {uc} a unit and {fg?is marked fragile|is not marked fragile}."
    - "Stock is issued [oldest first|by batch]."
    - "[Damaged|Expired] goods must be [quarantined]."
- name: skincare product
  fields:
    n: ["product|productName", "<brand> Day Cream|<brand> Night Serum|<brand> Balm"]
    sk: ["skin type|skin_type", "dry|oily|sensitive|combination|mature|normal"]
    ing: ["key ingredients|Ingredients", "<list:shea butter,aloe vera,niacinamide,jojoba oil,oat extract>"]
    sz: ["size|volume", "<30-250> ml"]
    sc: ["scent|fragrance", "lavender|citrus|wild rose|cedar|green tea"]
    p: ["price|shelf_price", "<cur><6.00-68.00>"]
    rt: ["average rating|avg_rating", "<3.1-4.9>"]
    rf: ["refillable|isRefillable", "<bool>"]
  openings:
    - "{n} is formulated for {sk} skin."
    - "{n} blends {ing} and costs {p}."
    - "{n} is a [lightweight|cruelty-free] [moisturiser] scented with {sc}."
    - "Sold in a {sz} size at {p}, {n} has an average rating of {rt}."
  sentences:
    - "The formula contains {ing} and is intended for {sk} skin."
    - "The {sz} container {rf?is refillable|is not refillable}."
    - "Customers rate it {rt} on average, and it sells for {p}."
    - "It has a {sc} scent and [absorbs quickly|spreads easily]."
    - "Shoppers pay {p} for {sz}."
    - "Scented with {sc}, it lists {ing} among its ingredients."
    - "People with {sk} skin can apply it [daily|sparingly]."
    - "The packaging {rf?is refillable|is not refillable}, and the product earns an average rating of {rt}."
    - "It comes in a {sz} size with a fragrance of {sc}."
    - "The range is [dermatologically tested|free from parabens]."
    - "[Discontinue use] if [irritation|redness] occurs."
- name: van hire
  fields:
    n: ["van|vehicle_name", "<brand> Cargo|<brand> Hauler"]
    dp: ["depot|pickup_depot", "<city>"]
    dr: ["daily rate|dailyRate", "<cur><35-140>"]
    wr: ["weekly rate|weekly_rate", "<cur><190-690>"]
    de: ["deposit|Security Deposit", "<cur><100-600>"]
    pl: ["payload|max_payload", "<600-1,600> kg"]
    ag: ["minimum driver age|min_driver_age", "<21-30>"]
    tb: ["tow bar|hasTowBar", "<bool>"]
  openings:
    - "The {n} can be hired from the {dp} depot."
    - "The {n} rents for {dr} a day or {wr} a week."
    - "Suited to [house moves|trade deliveries], the {n} carries a payload of {pl}."
    - "The {dp} depot offers the {n} at a daily rate of {dr}."
  sentences:
    - "Hire costs {dr} daily or {wr} weekly, with a deposit of {de}."
    - "The van takes a payload of {pl} and {tb?has a tow bar|has no tow bar}."
    - "Drivers must be aged at least {ag} and leave a {de} deposit."
    - "The {de} deposit is [fully refundable|held on a card]."
    - "It is collected from the depot in {dp}, and the minimum driver age is {ag}."
    - "A weekly rate of {wr} includes [unlimited mileage|breakdown cover]."
    - "A tow bar {tb?is fitted|is not fitted}, and a day's hire costs {dr}."
    - "The payload is limited to {pl}."
    - "Customers can pick it up in {dp} for {wr} a week."
    - "Please return the vehicle [refuelled|clean] and [on time]."
    - "All bookings are [subject to availability|confirmed by email]."
- name: discount voucher
  fields:
    n: ["promo code|voucher_code", "SAVE<10-99>|<A><A><A><100-999>"]
    rt: ["retailer|Store Name", "<company>"]
    ds: ["discount|discountValue", "<5-50>%|<cur><5-25>"]
    ap: ["applies to|eligible_items", "footwear|garden furniture|the autumn range|books|small appliances|any full-price item"]
    ms: ["minimum spend|min_spend", "<cur><30-150>"]
    ex: ["expires|expiryDate", "<date>"]
    rd: ["redemptions|times_redeemed", "0|<14-9,000>"]
    tf: ["transferable|is_transferable", "<bool>"]
  openings:
    - "Code {n} takes {ds} off {ap}."
    - "{rt} is accepting code {n} until it expires on {ex}."
    - "Code {n} gives [loyalty members|new customers] a discount of {ds} at {rt}."
    - "Code {n} has been redeemed {rd} times."
  sentences:
    - "The {ds} discount requires a minimum spend of {ms}."
    - "It applies to {ap} and expires on {ex}."
    - "The voucher {tf?is transferable|is not transferable}, and it has recorded {rd} redemptions."
    - "Shoppers must spend at least {ms} [online|in store]."
    - "{rt} has logged {rd} redemptions so far."
    - "The offer ends on {ex} and [cannot be extended|will not be repeated]."
    - "Customers who spend at least {ms} at {rt} save {ds} on {ap}."
    - "Valid until {ex}, the code {tf?is transferable|is not transferable}."
    - "It can be used on {ap}, but not on [gift cards|delivery charges]."
    - "As with any [special offer|promotion], [terms and conditions apply]."
    - "Simply enter the code at [checkout|the till]."
