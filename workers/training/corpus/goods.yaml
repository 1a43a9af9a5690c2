- name: dining table
  fields:
    item: ["product|product_name|Model", "<brand>|<surname> Farmhouse|<brand> Nord"]
    shape: ["shape|top_shape|Shape", "round|oval|rectangular|square|octagonal"]
    wood: ["material|wood|Made From", "solid oak|walnut|reclaimed pine|ash veneer|bamboo|mango wood"]
    length: ["length|table_length|Length", "<120-240> cm"]
    width: ["width|table_width|Width", "<75-118> cm"]
    height: ["height|table_height|Height", "<72-78> cm"]
    seats: ["seats|seating_capacity|maxSeats", "<2-12>"]
    extendable: ["extendable|is_extendable|Extendable", "<bool>"]
    finish: ["finish|surface_finish|Finish", "oiled|matt|lacquered|waxed|limed|high-gloss"]
    price: ["price|retail_price|RRP", "<cur><189-999>|<cur><1,000-2,800>"]
    lead: ["lead time|lead_time|Delivery Lead Time", "<2-10> weeks|<3-21> days"]
  openings:
    - "The {item} is a {shape} dining table made from {wood}."
    - "Made from {wood}, the {item} table is {length} long and {width} wide."
    - "The {shape} {item} table is designed for [family meals|entertaining|modern living]."
    - "Meet the {item}, a [timeless|handcrafted|versatile] table in {wood}."
  sentences:
    - "It measures {length} in length, {width} in width and {height} in height."
    - "Standing {height} high, the table seats {seats}."
    - "It has room for {seats} diners and {extendable?is extendable|is not extendable}."
    - "The top has a {finish} finish, and the table {extendable?is extendable|is not extendable}."
    - "With a {finish} finish, it sells for {price}."
    - "It costs {price} and has a lead time of {lead}."
    - "The {wood} is [responsibly sourced|hand-selected|easy to clean] and has a {finish} finish."
    - "At {length} long, it seats {seats} for [Sunday lunch|a dinner party|breakfast]."
    - "Please allow a lead time of {lead}, as [each piece is made to order|stock is limited|demand is high]."
    - "The {shape} top is {width} wide."
    - "[Natural variation|Slight shading|Visible grain] is part of its character."
    - "Wipe up spills [promptly|gently|at once] and avoid [direct sunlight|harsh cleaners|hot pans]."
- name: cordless drill
  fields:
    model: ["model|product_name|Tool", "<brand> <A><A><10-99>|<brand> Pro <100-900>"]
    kind: ["type|drill_type|Category", "combi drill|drill driver|hammer drill|angle drill|impact drill"]
    volts: ["voltage|battery_voltage|Volts", "12 V|18 V|20 V|24 V|36 V"]
    torque: ["torque|max_torque|Peak Torque", "<28-140> Nm"]
    speed: ["top speed|max_speed|maxSpeed", "<1,200-3,200> rpm"]
    weight: ["weight|net_weight|Wt", "<0.9-2.8> kg"]
    brushless: ["brushless|is_brushless|Brushless", "<bool>"]
    batteries: ["batteries included|battery_count|Batteries", "0|<2-4>"]
    extras: ["accessories|in_the_box|Supplied With", "<list:a carry case,a belt clip,a side handle,driver bits,a depth stop>"]
    warranty: ["warranty|warranty_period|Warranty", "<2-5> years|<12-36> months"]
    price: ["price|list_price|Unit Price", "<cur><39.99-329.99>"]
  openings:
    - "The {model} is a {volts} {kind}."
    - "Running at {volts}, the {model} delivers up to {torque} of torque."
    - "The {model} is a {kind} built for [tradespeople|DIY projects|daily site work]."
    - "The {model} {kind} produces {torque} of torque and a top speed of {speed}."
  sentences:
    - "It develops {torque} of torque and spins at up to {speed}."
    - "The tool reaches {speed} and weighs {weight}."
    - "It weighs {weight}, and its motor {brushless?is brushless|is not brushless}."
    - "The drill {brushless?is brushless|is not brushless}, and it ships with {batteries} batteries."
    - "The box holds {batteries} batteries, along with {extras}."
    - "Priced at {price}, it carries a warranty of {warranty}."
    - "It comes with {extras} and is covered by warranty for {warranty}."
    - "The [ergonomic|rugged|compact] body weighs {weight}."
    - "This {volts} tool is on sale at {price} [while stocks last|from Monday|in store and online]."
    - "The warranty lasts {warranty}, provided that [the tool is registered|you keep the receipt|it is used as directed]."
    - "Always wear [eye protection|a dust mask|ear defenders] when drilling."
    - "Browse our [power tools|workshop essentials|trade deals] for more [heavy-duty|professional|dependable] equipment."
- name: wool jumper
  fields:
    style: ["style|style_name|Product", "<surname>|<brand> Classic|<city> Knit"]
    neck: ["neckline|neck_style|Collar", "crew neck|roll neck|V-neck|boat neck|shawl collar"]
    yarn: ["yarn|fabric|Material", "merino wool|lambswool|cashmere|an alpaca blend|recycled wool|a mohair mix"]
    colour: ["colour|color|Shade", "<colour>"]
    fit: ["fit|cut|fitType", "relaxed|slim|oversized|regular|boxy|tailored"]
    sizes: ["sizes|available_sizes|Sizes", "<list:XS,S,M,L,XL,XXL>"]
    washable: ["machine washable|machine_washable|isMachineWashable", "<bool>"]
    origin: ["made in|country_of_origin|Origin", "<country>"]
    price: ["price|selling_price|Price", "<cur><35-260>"]
    change: ["price change|price_delta|priceChange", "<change>%"]
  openings:
    - "The {style} is a {neck} jumper knitted from {yarn}."
    - "Knitted in {yarn}, the {style} jumper comes in {colour}."
    - "The {style} jumper pairs a {neck} with [everyday comfort|understated style|a soft feel]."
    - "New for [autumn|the season|the holidays], the {style} is a {neck} jumper in {yarn}."
  sentences:
    - "It comes in {colour} and has a {fit} fit."
    - "The {fit} cut is offered in sizes {sizes}."
    - "Available in sizes {sizes}, it {washable?is machine washable|is not machine washable}."
    - "The jumper {washable?is machine washable|is not machine washable}, and it is made in {origin}."
    - "Made in {origin}, it retails at {price}."
    - "Its price has {change?gone up by #|been cut by #} to {price}."
    - "With a {neck} and a {fit} fit, it is [easy to layer|a wardrobe staple|office-ready]."
    - "It is [ethically|carefully|traditionally] made in {origin} from {yarn}."
    - "The {colour} version costs {price}, with [free returns|gift wrapping|next-day delivery]."
    - "The price is {change?up #|down #}."
    - "[Dry flat|Reshape while damp|Store folded] to keep it looking its best."
    - "Please note that [colours may vary on screen|some pilling is natural|sizes are approximate]."
- name: construction toy set
  fields:
    set: ["set|set_name|Product Title", "<brand> Harbour|<brand> Space Base|<brand> Castle|<brand> Junction"]
    theme: ["theme|range|Collection", "pirates|space travel|city life|the jungle|dinosaurs|the railway"]
    age: ["minimum age|min_age|Age From", "<3-14>"]
    pieces: ["pieces|piece_count|numPieces", "<48-980>|<1,000-3,500>"]
    figures: ["figures|figure_count|Figures Included", "0|<2-9>"]
    build: ["build time|build_time|Time To Build", "<20-90> minutes|<2-9> hours"]
    level: ["difficulty|difficulty_level|Level", "easy|moderate|advanced|expert|beginner"]
    motor: ["motorised|is_motorised|Motorised", "<bool>"]
    price: ["price|rrp|Shelf Price", "<cur><9.99-189.99>"]
    sku: ["SKU|sku|Item Code", "<A><A>-<1000-9999>|<10000-99999>"]
  openings:
    - "{set} is a building set themed around {theme}, for ages {age} and up."
    - "Suitable from age {age}, {set} contains {pieces} pieces."
    - "{set} brings {theme} to life through [imaginative play|hands-on learning|screen-free fun]."
    - "With {pieces} pieces and {figures} figures, {set} is suitable from age {age}."
  sentences:
    - "The box contains {pieces} pieces and {figures} figures."
    - "It includes {figures} figures and takes {build} to build."
    - "Building takes {build}, and the difficulty is rated {level}."
    - "Pitched at the {level} level, the model {motor?is motorised|is not motorised}."
    - "The set {motor?is motorised|is not motorised}, and it costs {price}."
    - "It is listed at {price} under code {sku}."
    - "Children aged {age} and over can explore {theme} [independently|with friends|at their own pace]."
    - "At {price}, the {pieces}-piece set makes a [birthday present|stocking filler|thoughtful gift]."
    - "Quote code {sku} for [click and collect|replacement parts|stock enquiries]."
    - "Allow {build} to assemble all {pieces} pieces."
    - "Parents should note that [small parts are a choking hazard|adult supervision is advised|packaging is not a toy]."
    - "Every set is [safety-tested|quality-checked|inspected] and packed in [recyclable|plastic-free|sturdy] materials."
- name: farmhouse cheese
  fields:
    cheese: ["cheese|product|Cheese Name", "<city> Blue|Old <surname>|<brand> Reserve"]
    milk: ["milk|milk_type|Made With", "cow's milk|goat's milk|ewe's milk|buffalo milk|Jersey milk"]
    dairy: ["producer|dairy|Maker", "<surname> Farm|<city> Creamery"]
    aged: ["aged|ageing_time|Matured For", "<3-30> months|<4-12> weeks"]
    texture: ["texture|body|Texture", "crumbly|creamy|firm|semi-soft|supple|dense"]
    notes: ["tasting notes|flavour_notes|Flavours", "<list:hazelnut,butter,caramel,mushroom,pepper,hay>"]
    past: ["pasteurised|is_pasteurised|Pasteurised", "<bool>"]
    veg: ["vegetarian|is_vegetarian|isVegetarian", "<bool>"]
    weight: ["pack weight|pack_size|Net Wt", "<150-750> g"]
    price: ["price|pack_price|Price", "<cur><3.50-18.00>"]
    pairing: ["pairing|serve_with|Goes With", "a dry cider|quince paste|oatcakes|a tawny port|ripe pears|sourdough"]
  openings:
    - "{cheese} is made from {milk} by {dairy}."
    - "{dairy} matures its {cheese} for {aged}."
    - "{cheese} is an [artisan|award-winning|authentic] cheese made with {milk}."
    - "From {dairy} comes {cheese}, a {texture} cheese aged for {aged}."
  sentences:
    - "Aged for {aged}, it has a {texture} texture."
    - "The cheese is {texture}, with notes of {notes}."
    - "It tastes of {notes} and {past?is pasteurised|is not pasteurised}."
    - "The milk {past?is pasteurised|is not pasteurised}, and the cheese {veg?is vegetarian|is not vegetarian}."
    - "Sold in {weight} packs, it {veg?suits a vegetarian diet|does not suit a vegetarian diet}."
    - "A {weight} pack costs {price} and goes well with {pairing}."
    - "Serve it with {pairing} [at room temperature|after dinner|on a cheeseboard]."
    - "It is made [by hand|in small batches|slowly] from {milk} and matured for {aged}."
    - "You will find it at the [deli counter|Saturday market|farm shop] for {price}."
    - "Its flavours of {notes} pair with {pairing}."
    - "Keep it [refrigerated|wrapped|chilled] and eat it [soon after opening|by the date shown|fresh]."
    - "[Allergen information|Storage advice|A batch code] is printed on the label."
- name: acoustic guitar
  fields:
    model: ["model|guitar|Model Name", "<surname> <A>-<10-95>|<brand> Heritage"]
    body: ["body shape|body_style|Body", "dreadnought|parlour|jumbo|concert|auditorium"]
    top: ["top wood|top_material|Top", "Sitka spruce|cedar|mahogany|koa|redwood"]
    back: ["back wood|back_material|Back", "rosewood|maple|sapele|walnut|ovangkol"]
    frets: ["frets|fret_count|numFrets", "<18-22>"]
    scale: ["scale length|scale_length|Scale", "<610-660> mm|<24.0-25.6> inches"]
    pickup: ["pickup|has_pickup|hasPickup", "<bool>"]
    tone: ["tone|sound|Tonal Character", "warm|bright|balanced|mellow|punchy|airy"]
    case: ["case|supplied_with|Comes With", "a gig bag|a hard case|a padded cover|a flight case|a tweed case"]
    price: ["price|street_price|RRP", "<cur><149-990>|<cur><1,000-3,900>"]
    stock: ["in stock|units_in_stock|Stock Qty", "0|<2-24>"]
  openings:
    - "The {model} is a {body} guitar with a {top} top."
    - "The {model} combines a {top} top with a {back} back."
    - "Aimed at [songwriters|beginners|gigging musicians], the {model} has a {body} body."
    - "The {model} is a [hand-finished|limited-edition|road-ready] {body} guitar, topped with {top}."
  sentences:
    - "The back is made of {back}, and the neck carries {frets} frets."
    - "It has {frets} frets over a scale length of {scale}."
    - "The scale measures {scale}, and the guitar {pickup?is fitted with a pickup|is not fitted with a pickup}."
    - "It {pickup?has a pickup|has no pickup}, and its tone is {tone}."
    - "The instrument has a {tone} sound and comes with {case}."
    - "Supplied with {case}, it sells for {price}."
    - "We have {stock} in stock at {price} each."
    - "Its {tone} tone suits [fingerpicking|folk music|home recording]."
    - "The {top} top and {frets} frets are [individually|professionally|thoroughly] checked before dispatch."
    - "Stock stands at {stock}, and [more are on order|reservations are welcome|finance is available]."
    - "Visit the [showroom|demo room|shop] on [Saturday|Friday|Sunday] to hear it for yourself."
    - "Protect the instrument from [humidity|sudden cold|dry heat]."
- name: wireless headphones
  fields:
    model: ["product|model_name|Headphones", "<brand> Air <2-9>|<brand> <A><A>-<100-990>"]
    design: ["design|form_factor|Style", "over-ear|on-ear|in-ear|open-back|neckband"]
    battery: ["battery life|battery_life|Playback Time", "<6-70> hours"]
    charge: ["charging time|charge_time|timeToCharge", "<40-180> minutes"]
    range: ["wireless range|wireless_range|Range", "<10-40> m"]
    anc: ["noise cancelling|noise_cancelling|hasNoiseCancelling", "<bool>"]
    fold: ["foldable|is_foldable|Foldable", "<bool>"]
    weight: ["weight|product_weight|Wt", "<35-340> g"]
    rating: ["customer rating|avg_rating|Review Score", "<3.1-4.9>|<3.1-4.9>/5"]
    price: ["price|current_price|Price", "<cur><24.99-399.99>"]
    change: ["price change|priceDelta|Price Change", "<change>%"]
  openings:
    - "The {model} headphones have a {design} design and a battery life of {battery}."
    - "The {model} headphones play for {battery} and recharge in {charge}."
    - "The {design} {model} headphones promise [immersive sound|all-day comfort|deep bass]."
    - "{model} is a range of {design} headphones."
  sentences:
    - "They take {charge} to charge and then play for {battery}."
    - "Charging takes {charge}, while the wireless range extends to {range}."
    - "They work at a range of {range} and {anc?offer noise cancelling|do not offer noise cancelling}."
    - "Noise cancelling {anc?is built in|is not built in}, and the headphones {fold?are foldable|are not foldable}."
    - "They {fold?are foldable|are not foldable}, and they weigh {weight}."
    - "Weighing {weight}, they have earned a rating of {rating}."
    - "Rated {rating}, they now cost {price} after a price {change?rise of #|cut of #}."
    - "With {battery} of playback, they are made for [commuting|travel|working from home]."
    - "The price has {change?climbed #|dropped #} ahead of [Black Friday|the weekend|the new term]."
    - "[Verified|Recent|Online] buyers rate the {design} headphones {rating}."
    - "They sell for {price}, [including delivery|with no subscription|direct from the maker]."
    - "Remember that [loud music can damage hearing|battery life varies with use|updates may be required]."
    - "Pairing is [effortless|quick|automatic] on most [smartphones|tablets|laptops]."
- name: pocket spring mattress
  fields:
    item: ["mattress|product_name|Model", "<brand> Cloud|<surname> Ortho|<brand> Rest"]
    size: ["size|bed_size|Size", "king|queen|super king|cot|emperor"]
    firm: ["firmness|comfort_level|Feel", "soft|medium|firm|extra firm|medium-soft"]
    springs: ["springs|spring_count|pocketSprings", "<600-990>|<1,000-4,000>"]
    depth: ["depth|thickness|Depth", "<18-36> cm"]
    filling: ["fillings|comfort_layers|Filled With", "<list:wool,latex,memory foam,cotton,silk,horsehair>"]
    hypo: ["hypoallergenic|is_hypoallergenic|Hypoallergenic", "<bool>"]
    trial: ["home trial|trial_period|Trial", "<30-200> nights"]
    guarantee: ["guarantee|guarantee_length|Guarantee", "<5-25> years"]
    price: ["price|sale_price|Our Price", "<cur><249-1899>"]
  openings:
    - "The {item} is a {size} mattress with a {firm} feel."
    - "The {item} mattress has a {firm} feel and contains {springs} springs."
    - "Made for [restful sleep|side sleepers|guest rooms], the {item} comes in {size} size."
    - "In {size} size, the {item} holds {springs} [individually wrapped|responsive|tempered] springs."
  sentences:
    - "It contains {springs} springs and is {depth} deep."
    - "Its {depth} depth takes in layers of {filling}."
    - "Filled with {filling}, the mattress {hypo?is hypoallergenic|is not hypoallergenic}."
    - "It {hypo?is hypoallergenic|is not hypoallergenic}, and it can be tried at home for {trial}."
    - "Buyers get a trial of {trial} and a guarantee of {guarantee}."
    - "It is guaranteed for {guarantee} and priced at {price}."
    - "The feel is {firm}, with [breathable|generous|hand-tufted] fillings of {filling}."
    - "A trial of {trial} lets you decide [at leisure|with confidence|risk-free]."
    - "The {size} size costs {price}, and [delivery is free|we recycle your old mattress|the base is sold separately]."
    - "The mattress feels {firm} and measures {depth} in depth."
    - "Turn it [regularly|seasonally|occasionally] to prevent [sagging|uneven wear|dips]."
    - "All our beds meet [fire safety standards|labelling rules|industry requirements]."
- name: chef's knife
  fields:
    knife: ["knife|item_name|Product", "<brand> Edge|<surname> Forge <10-30>|<brand> Master"]
    kind: ["type|knife_type|Pattern", "santoku|paring|carving|bread|filleting|utility"]
    steel: ["blade material|steel|Blade Steel", "carbon steel|stainless steel|Damascus steel|VG-10|powder steel"]
    blade: ["blade length|blade_length|bladeLen", "<9-26> cm|<4-10> inches"]
    hardness: ["hardness|blade_hardness|Hardness", "<54-64> HRC"]
    handle: ["handle|handle_material|Grip", "olive wood|pakkawood|resin|birch|textured rubber|micarta"]
    weight: ["weight|item_weight|Wt", "<60-280> g"]
    dish: ["dishwasher safe|dishwasher_safe|isDishwasherSafe", "<bool>"]
    engraving: ["engraving|has_engraving|Engraving", "<bool>"]
    price: ["price|unit_price|Retail", "<cur><18-240>"]
  openings:
    - "The {knife} is a {kind} knife with a blade of {steel}."
    - "The {knife} has a {steel} blade measuring {blade}."
    - "[Home cooks|Professional chefs|Catering students] are the audience for the {knife} {kind} knife."
    - "With its blade of {steel}, {blade} long, the {knife} is a {kind} knife."
  sentences:
    - "The blade is {blade} long and has a hardness of {hardness}."
    - "Hardened to {hardness}, the blade is set in a handle of {handle}."
    - "It has a {handle} handle and weighs {weight}."
    - "The knife weighs {weight} and {dish?is dishwasher safe|is not dishwasher safe}."
    - "It {dish?is dishwasher safe|is not dishwasher safe}, and it {engraving?comes with engraving|comes without engraving}."
    - "The {price} price {engraving?includes engraving|does not include engraving}."
    - "Its [razor-sharp|precision-ground|polished] {steel} blade is rated at {hardness} for hardness."
    - "The {handle} handle sits [comfortably|securely|naturally] in the hand."
    - "It costs {price}, and [proof of age is required|a signature is needed on delivery|a gift box is available]."
    - "Blade length is {blade}, hardness {hardness} and weight {weight}."
    - "Store it [out of reach of children|in a block|dry]."
    - "A [whetstone|honing rod|leather strop] belongs in any set of [kitchen essentials|quality cookware|chef's tools]."
- name: wristwatch
  fields:
    watch: ["watch|model|Reference Name", "<surname> Mariner|<brand> Field <30-44>|<brand> Classique"]
    movement: ["movement|movement_type|Calibre Type", "automatic|quartz|hand-wound|solar|kinetic"]
    size: ["case diameter|case_size|Case", "<32-46> mm"]
    dial: ["dial colour|dial|dialColor", "<colour>"]
    strap: ["strap|strap_type|Worn On", "a leather strap|a steel bracelet|woven nylon|a mesh band|black rubber"]
    water: ["water resistance|water_resistance|Water Resistant To", "30 m|50 m|100 m|200 m|10 ATM"]
    sapphire: ["sapphire crystal|sapphire_crystal|hasSapphireCrystal", "<bool>"]
    features: ["functions|features|Complications", "<list:a date window,a chronograph,a moon phase,an alarm,luminous hands>"]
    run: ["pieces made|edition_size|Production Run", "<50-990>|<1,000-5,000>"]
    price: ["price|list_price|MSRP", "<cur><120-990>|<cur><1,000-7,500>"]
    change: ["resale value change|resale_value_growth", "<change>%"]
  openings:
    - "The {watch} is a {movement} watch with a {size} case."
    - "The {watch} sets a {dial} dial in a {size} case."
    - "A {movement} movement drives the [elegant|iconic|understated] {watch}."
    - "The {watch}, with its {movement} movement and {size} case, is [back in stock|exclusive to us|newly released]."
  sentences:
    - "It has a {dial} dial and is worn on {strap}."
    - "Supplied on {strap}, it is water resistant to {water}."
    - "The watch resists water to {water} and {sapphire?has a sapphire crystal|has no sapphire crystal}."
    - "It {sapphire?uses a sapphire crystal|does not use a sapphire crystal}, and it features {features}."
    - "Production runs to {run} pieces, each priced at {price}."
    - "It lists at {price}, while its resale value has {change?risen by #|fallen by #}."
    - "Each of the {run} pieces made offers {features}."
    - "[Collectors|Dealers|Enthusiasts] have seen its resale value {change?gain #|drop #}."
    - "The {size} case is water resistant to {water} and [pressure-tested|brushed by hand|individually numbered]."
    - "At {price}, it is presented as a gift for [an anniversary|graduation|Father's Day]."
    - "A [certificate of authenticity|service booklet|presentation box] accompanies every order."
    - "We believe that [good design lasts|details matter|time is precious]."
- name: robotic lawn mower
  fields:
    model: ["model|mower|Product Name", "<brand> <A><200-900>|<brand> Trim <2-9>"]
    nav: ["navigation|guidance|Navigates By", "a boundary wire|satellite positioning|an onboard camera|lidar|radio beacons"]
    area: ["max lawn area|max_lawn_size|Coverage", "<250-990> sq m|<1,000-5,000> sq m"]
    width: ["cutting width|cutting_width|cutWidth", "<16-32> cm"]
    height: ["cutting height|cutting_height|cutHeight", "<20-60> mm"]
    slope: ["max slope|max_gradient|Slope Limit", "<20-45>%|<12-30> degrees"]
    runtime: ["run time|runtime|Mowing Time", "<50-240> minutes"]
    noise: ["noise level|noise|Sound Level", "<52-68> dB"]
    rain: ["rain sensor|rain_sensor|hasRainSensor", "<bool>"]
    price: ["price|rrp|Price", "<cur><399-2499>"]
  openings:
    - "The {model} is a robotic mower that finds its way using {nav}."
    - "Guided by {nav}, the {model} looks after lawns of up to {area}."
    - "The {model} mows up to {area} [while you relax|unattended|on a schedule]."
    - "The {model} mower covers {area} with a cutting width of {width}."
  sentences:
    - "It has a cutting width of {width} and a cutting height of {height}."
    - "The mower cuts to a height of {height} and climbs slopes of up to {slope}."
    - "It handles slopes of {slope} and runs for {runtime}."
    - "It mows for {runtime} at a noise level of {noise}."
    - "The machine produces {noise} of noise and {rain?has a rain sensor|has no rain sensor}."
    - "A rain sensor {rain?is fitted|is not fitted}, and the price is {price}."
    - "For {price}, this [smart garden|low-maintenance|emission-free] machine covers up to {area}."
    - "It works [steadily|discreetly|methodically] at {noise}."
    - "It relies on {nav} to navigate, and [installation is extra|setup is simple|an app is provided]."
    - "The mower tends up to {area}, cutting {width} wide and {height} high on slopes of up to {slope}."
    - "Keep [pets|children|hoses] away from the blades."
    - "Order by [Thursday|Friday|Wednesday] for [weekend delivery|free installation|a spare blade kit]."
- name: loose-leaf tea
  fields:
    tea: ["tea|blend_name|Product", "<surname>'s Breakfast|<brand> Gold|<city> Afternoon"]
    kind: ["type|tea_type|Category", "black|green|oolong|white|smoked|jasmine"]
    origin: ["origin|grown_in|Source Country", "<country>"]
    harvest: ["harvest|picked|Harvest Month", "<month>|<month> <year>"]
    aroma: ["aroma|character|Aroma", "malty|floral|grassy|earthy|honeyed|citrusy"]
    temp: ["water temperature|brew_temp|Brewing Temp", "<70-100>°C"]
    steep: ["steeping time|steep_time|Infusion Time", "<2-6> minutes|<45-90> seconds"]
    caffeine: ["caffeine level|caffeine|caffeineLevel", "low|medium|high|very low|moderate"]
    organic: ["organic|is_organic|Organic", "<bool>"]
    pack: ["pack size|net_weight|Pack", "<50-500> g"]
    price: ["price|pack_price|Price", "<cur><3.20-28.00>"]
  openings:
    - "{tea} is a {kind} tea grown in {origin}."
    - "Picked in {origin} in {harvest}, {tea} is a {kind} tea."
    - "{tea} is a {kind} tea for [slow mornings|any time of day|sharing]."
    - "Our [signature|small-batch|best-selling] {tea} comes from {origin}."
  sentences:
    - "The leaves were harvested in {harvest} and have a {aroma} aroma."
    - "Steep it for {steep} in water at {temp}."
    - "It needs {steep} to infuse, and its caffeine level is {caffeine}."
    - "The tea has a {caffeine} caffeine level and {organic?is organic|is not organic}."
    - "It {organic?is organic|is not organic}, and it comes in {pack} packs."
    - "Each {pack} pack sells for {price}."
    - "Brewed at {temp}, it has a {aroma} character."
    - "The {aroma} leaves are [hand-picked|fairly traded|gently dried] in {origin}."
    - "Use [filtered|freshly drawn|soft] water at {temp} and wait {steep}."
    - "The {harvest} harvest is offered at {price} [for a limited time|by subscription|to members]."
    - "Store the leaves in an [airtight tin|opaque jar|unheated cupboard], away from [moisture|spices|light]."
    - "[No health claims are made|Flavour varies by season|The pouch is compostable]."
- name: pushchair
  fields:
    model: ["pushchair|model_name|Stroller", "<brand> Go|<brand> Urban <2-6>|<surname> Tourer"]
    kind: ["type|category|Style", "travel system|jogging buggy|umbrella stroller|all-terrain buggy|tandem"]
    age: ["suitable from|min_age|From Age", "birth|<3-9> months"]
    load: ["max child weight|max_child_weight|Child Weight Limit", "<15-25> kg"]
    weight: ["frame weight|frame_weight|frameWeight", "<5.5-14.0> kg"]
    basket: ["basket capacity|basket_capacity|Basket", "<10-40> litres"]
    recline: ["recline positions|recline_positions|numReclinePositions", "<2-6>"]
    reversible: ["reversible seat|reversible_seat|hasReversibleSeat", "<bool>"]
    cover: ["rain cover|rain_cover|Rain Cover", "<bool>"]
    colour: ["colour|fabric_colour|Colourway", "<colour>"]
    price: ["price|retail_price|RRP", "<cur><89-1199>"]
  openings:
    - "The {model} is a {kind} suitable from {age}."
    - "The {model} can be used from {age} until a child weighs {load}."
    - "[Busy parents|Grandparents|Childminders] can use the {model} {kind} from {age}."
    - "The {model} is a [nimble|sturdy|parent-approved] {kind}."
  sentences:
    - "It carries a child of up to {load} on a frame weighing {weight}."
    - "The frame weighs {weight}, and the basket holds {basket}."
    - "There is a basket with a capacity of {basket}, and the seat has {recline} recline positions."
    - "It offers {recline} recline positions and {reversible?has a reversible seat|does not have a reversible seat}."
    - "The seat {reversible?is reversible|is not reversible}, and a rain cover {cover?is supplied|is not supplied}."
    - "Finished in {colour}, it {cover?comes with a rain cover|comes without a rain cover}."
    - "The {colour} model is priced at {price}."
    - "Its {weight} frame folds [easily|flat|in seconds] for [public transport|storage|the car boot]."
    - "The basket takes {basket} of [shopping|nappies and toys|everyday essentials]."
    - "It costs {price} and is [tested|certified|approved] for children of up to {load}."
    - "[Never leave a child unattended|Always use the harness|Apply the brake when parked]."
    - "Book a [free demonstration|nursery consultation|test push] at your nearest store."
- name: floor lamp
  fields:
    lamp: ["lamp|product|Item Name", "<brand> Arc|<surname> Studio|<brand> Halo"]
    style: ["style|design_style|Look", "industrial|Scandinavian|art deco|minimalist|mid-century|rustic"]
    designer: ["designer|designed_by|Designer", "<person>"]
    base: ["base material|base|Base", "marble|brushed brass|cast iron|oak|concrete"]
    shade: ["shade material|shade|Shade", "linen|opal glass|rattan|spun aluminium|pleated paper"]
    height: ["height|overall_height|Ht", "<120-195> cm"]
    cable: ["cable length|cable_length|Flex Length", "<1.5-3.5> m"]
    output: ["light output|brightness|lightOutput", "<400-2400> lumens"]
    dimmable: ["dimmable|is_dimmable|Dimmable", "<bool>"]
    energy: ["energy class|energy_rating|Energy Class", "A|B|C|D|E|F"]
    price: ["price|web_price|Price", "<cur><45-690>"]
  openings:
    - "The {lamp} is a {style} floor lamp designed by {designer}."
    - "{designer} gave the {lamp} lamp a {base} base and a {shade} shade."
    - "The {style} {lamp} lamp is meant for a [reading nook|living room|home office]."
    - "Designed by {designer}, the {lamp} lamp stands on a base of {base}."
  sentences:
    - "A shade of {shade} sits above a base of {base}."
    - "It has a {shade} shade and stands {height} tall."
    - "The lamp is {height} high, with a cable {cable} long."
    - "Its cable runs to {cable}, and it gives out {output}."
    - "It produces {output} and {dimmable?is dimmable|is not dimmable}."
    - "The light {dimmable?is dimmable|is not dimmable}, and it falls in energy class {energy}."
    - "Rated {energy} for energy, it retails at {price}."
    - "The {shade} shade spreads {output} [softly|evenly|warmly] across the room."
    - "At {height} tall, this {style} design is a [statement piece|focal point|conversation starter]."
    - "It costs {price}, although [the bulb is sold separately|some assembly is needed|delivery is extra]."
    - "The lamp is intended for [indoor use only|dry rooms|domestic use]."
    - "Explore more [designer lighting|home decor|interior ideas] in our [spring|latest|online] catalogue."
- name: leather boots
  fields:
    boot: ["style|product_name|Boot", "<surname>|<city> Original|<brand> No. <2-40>"]
    kind: ["type|boot_type|Category", "Chelsea|chukka|brogue|riding|desert|ankle"]
    upper: ["upper|upper_material|Upper", "full-grain leather|suede|nubuck|waxed calf|patent leather"]
    sole: ["sole|sole_material|Outsole", "rubber|crepe|leather|cork|recycled rubber"]
    heel: ["heel height|heel_height|Heel", "<15-70> mm"]
    width: ["width fitting|fitting|widthFit", "narrow|standard|wide|extra wide|generous"]
    lined: ["lined|is_lined|Lined", "<bool>"]
    colours: ["colours|available_colours|Colour Options", "<list:black,tan,oxblood,chestnut,olive,grey>"]
    price: ["price|price_per_pair|Price", "<cur><69-420>"]
    sold: ["pairs sold|pairs_sold|pairsSold", "<40-990>|<1,000-9,000>"]
    demand: ["demand change|demand_growth|Demand Change", "<change>%"]
  openings:
    - "The {boot} is a {kind} boot with an upper of {upper}."
    - "{boot} boots have {upper} uppers and {sole} soles."
    - "The {boot} {kind} boot is [built to last|made for the city|back by request]."
    - "Cut from [supple|premium|carefully chosen] {upper}, the {boot} is a {kind} boot."
  sentences:
    - "They have a {sole} sole and a heel {heel} high."
    - "The heel measures {heel}, and the fitting is {width}."
    - "Made in a {width} fitting, they {lined?are lined|are not lined}."
    - "The boots {lined?are lined|are not lined}, and they come in {colours}."
    - "Offered in {colours}, they cost {price}."
    - "Customers have bought {sold} pairs at {price}."
    - "Demand has {demand?grown by #|eased by #}, with {sold} pairs sold."
    - "The {sole} sole is [stitched|slip-resistant|replaceable], and the upper is {upper}."
    - "Demand is {demand?up #|down #} [this season|since the relaunch|nationwide]."
    - "Choose from {colours}, with [free exchanges|spare laces|a dust bag] included."
    - "Treat them [regularly|sparingly|before wearing] with a [protector spray|soft brush|suitable conditioner]."
    - "Our advice is that [you should size up|fit matters most|new boots need breaking in]."
- name: digital piano
  fields:
    model: ["model|instrument|Product", "<brand> <A>P-<100-990>|<surname> Concerto"]
    format: ["format|cabinet_style|Type", "portable|upright|console|stage|slimline"]
    keys: ["keys|key_count|numKeys", "61|73|76|88"]
    weighted: ["weighted action|weighted_action|hasWeightedAction", "<bool>"]
    voices: ["voices|voice_count|Built-in Voices", "<8-600>"]
    pedals: ["pedals|pedal_count|Pedals", "0|2|3"]
    power: ["speaker power|speaker_output|Speakers", "<10-120> W"]
    ports: ["connections|connectivity|Ports", "<list:USB,MIDI,Bluetooth,line out,a headphone socket>"]
    weight: ["weight|net_weight|Wt", "<6.5-68.0> kg"]
    status: ["availability|stock_status|Status", "in stock|sold out|on back order|discontinued|available to pre-order"]
    price: ["price|list_price|Price", "<cur><279-3499>"]
  openings:
    - "The {model} is a {format} digital piano with {keys} keys."
    - "The {keys}-key {model} {weighted?has a weighted action|does not have a weighted action}."
    - "The {model} is a {format} piano [recommended by teachers|suited to beginners|designed for practice]."
    - "With {keys} keys and {voices} voices, the {model} is a {format} piano."
  sentences:
    - "It {weighted?has a weighted action|has no weighted action}, and it offers {voices} voices."
    - "Players get {voices} voices, {pedals} pedals and {power} speakers."
    - "The speakers deliver {power}, and connections include {ports}."
    - "Equipped with {ports}, it weighs {weight}."
    - "The piano weighs {weight} and is currently {status}."
    - "It is {status}, with a price of {price}."
    - "Its {voices} voices are reproduced [faithfully|clearly|in stereo] through {power} speakers."
    - "The {price} price includes [online lessons|a music stand|a songbook]."
    - "There are {keys} keys and {pedals} pedals."
    - "The model is {status} as of [Monday|this morning|the latest update]."
    - "Owners will find that [it never needs tuning|you can practise silently|upkeep is minimal]."
    - "Ask about [school discounts|part exchange|rent-to-buy] when you order."
