"""Words of headers whose capitals are their own."""

CURRENCY_CODES = "USD GBP EUR JPY CHF CAD AUD NZD CNY RMB INR SEK NOK DKK PLN CZK HUF HKD SGD ZAR BRL MXN KRW AED NGN"
_ACRONYMS = """
ACH ACV ADR AHT AI AML AOV APAC API APR APY AQI ARPA ARPPU ARPU ATM AUM AWS B2B B2C BACS BIC BMI BOM BPO CAC CAGR CCTV
CDN CEO CFO CLV CO2 COGS COVID CPA CPAP CPC CPI CPL CPM CPR CPU CRM CSAT CSR CSV CTA CTO CTR CUSIP CVE CVR CVSS DAU
DNF DNS DOI DPD DPO DSCR DSO EAN EBIT EBITA EBITDA EBITDAR ECG EEG EHR EMEA EPC EPS ERP ESG ETA ETF EU EV FAQ FCF FCR
FDA FIFA FIFO FTE FX FY GAAP GCSE GDP GDPR GHG GMV GP GPA GPS GPT GPU GST H1 H2 HDL HGV HIPAA HIV HMRC HQ HTML HTTP
HTTPS HVAC IATA IBAN ICAO ICD ICU ID IFRS IOPS IP IPO IQ IQR IRR ISBN ISIN ISO ISP JSON KPI KYC LATAM LDL LGD LIBOR
LLC LNG LPG LTIFR LTM LTV MAU MFA MOIC MOQ MPG MQL MRI MRR MSRP MTBF MTM MTTR NAICS NASDAQ NAV NBA NDVI NFL NHS NO2
NOI NPI NPL NPS NPV NRR NYSE OECD OEE OEM OKR OS OSHA OT OTIF PAYE PDF PM10 PO PPC PPE PPG PTO PUE Q1 Q2 Q3 Q4 QA QC
RAM RBI RFID RFP RFQ RMA RMSE ROA ROAS ROE ROI ROIC RPO RRP RTO RTT SEDOL SEO SKU SLA SLO SME SMS SNR SO2 SOFR SQL SSD
SSL SSN SSO TCO TCP TCV TLS TTFB TTL TTM TV TVPI UAE UI UK UNESCO UPC URL USA USB UTC UTM UUID UV UX VAT VIN VIP VM
VO2 VOC VPN WACC WAU WIP XML YTM
"""
_MIXED = """
APIs CO2e CPUs dBm eBay eNPS FTEs GHz GitHub GOPPAR GPUs GWh HbA1c hPa IDs iOS IoT iPad iPhone IPv4 IPv6 JavaScript
kHz kPa KPIs kVA kWh LinkedIn macOS mAh MHz mmHg MPa MQLs mRNA MWh NOx PayPal PhD RevPAR SaaS SKUs SLAs SpO2 TikTok
TRevPAR URLs VMs WhatsApp WiFi YouTube
"""
_NAMES = """
Africa African Amazon America American Americas Android Apgar April Arabic Arctic Argentina Asia Asian Atlantic
Australia Australian Austria Belgium Berlin Bluetooth Brazil Britain British California Canada Canadian Celsius
Chinese Christmas December Denmark Dutch Easter Egypt Elo England English Europe European Facebook Fahrenheit
February Finland Florida France French Friday Fridays German Germany Gini Google Greece Greek Hindi Hispanic India
Indian Indonesia Instagram Ireland Irish Israel Italian Italy January Japan Japanese July June Kenya Korea Korean
Latin Latino Linux London Medicaid Medicare Mexico Microsoft Monday Mondays Netherlands Nigeria Norway November
Oceania October Olympic Pacific Pakistan Paris Poland Portugal Portuguese Ramadan Richter Russia Russian Salesforce
Saturday Saturdays Scotland Scottish September Sharpe Shopify Singapore Spain Spanish Sunday Sundays Sweden Swedish
Swiss Switzerland Texas Thursday Thursdays Tokyo Tuesday Tuesdays Ukraine Vietnam Wales Wednesday Wednesdays Welsh
"""
# In other letters these are other words.
_AS_WRITTEN = """
ACT Ah AIDS Apr ARR Aug August Chile China Dec eGFR ERA Feb Gb HR Hz IT Jan Jul Jun Kb kgCO2e Kt/V ktCO2e Mar March
May Mb Mg MoM Mt MtCO2e NI Nm Nov Oct Pa pH Polish POS SAT Sep Sept Tb tCO2e Turkey US Wh WHO WoW
"""
SPELLINGS = {word.lower(): word for word in f"{CURRENCY_CODES} {_ACRONYMS} {_MIXED} {_NAMES}".split()}
AS_WRITTEN = frozenset(_AS_WRITTEN.split())
