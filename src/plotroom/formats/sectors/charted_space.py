"""The larger states of Traveller's official setting, whose codes a map need not define."""

NAMES = {
    "As": "Aslan Hierate",
    "Hv": "Hive Federation",
    "Im": "Third Imperium",
    "JuPr": "Julian Protectorate",
    "Kk": "Two Thousand Worlds",
    "So": "Solomani Confederation",
    "Zh": "Zhodani Consulate",
    # The factions of the Rebellion
    "FdDa": "Federation of Daibei",
    "FdIl": "Federation of Ilelish",
    "LuIm": "Lucan's Imperium",
    "MaSt": "Margaret's Domain",
    "StIm": "Strephon's Worlds",
    "ZiSi": "Restored Vilani Imperium",
    # Human and other states
    "3EoG": "Third Empire of Gashikan",
    "4Wor": "Four Worlds",
    "AkUn": "Akeena Union",
    "AlCo": "Altarean Confederation",
    "AnTC": "Anubian Trade Coalition",
    "AvCn": "Avalar Consulate",
    "BlSo": "Belgardian Sojurnate",
    "BoWo": "Border Worlds",
    "CaAs": "Carrillian Assembly",
    "CaPr": "Principality of Caledon",
    "CoBa": "Confederation of Bammesuka",
    "CoLg": "Corellan League",
    "CoLp": "Council of Leh Perash",
    "CyUn": "Cytralin Unity",
    "DaCf": "Darrian Confederation",
    "DeNo": "Demos of Nobles",
    "DiGr": "Dienbach Gr\u00fcpen",
    "DoAl": "Domain of Alntzar",
    "DuCf": "Confederation of Duncinae",
    "DuMo": "Duchy of Mora",
    "EsMa": "Eslyat Magistracy",
    "FdAr": "Federation of Arden",
    "FeAl": "Federation of Alsas",
    "FlLe": "Florian League",
    "GaFd": "Galian Federation",
    "GdKa": "Grand Duchy of Kalradin",
    "GdMh": "Grand Duchy of Marlheim",
    "GdSt": "Grand Duchy of Stoner",
    "GeOr": "Gerontocracy of Ormine",
    "GlEm": "Glorious Empire",
    "GlFe": "Glimmerdrift Federation",
    "HaCo": "Haladon Cooperative",
    "HoPA": "Hochiken People's Assembly",
    "HyLe": "Hyperion League",
    "IHPr": "I'Sred*Ni Protectorate",
    "IsDo": "Islaiat Dominate",
    "KaTr": "Kajaani Triumverate",
    "KaWo": "Karhyri Worlds",
    "KhLe": "Khuur League",
    "KoEm": "Korsumug Empire",
    "KoPm": "Percavid Marches",
    "KrPr": "Krotan Primacy",
    "LeSu": "League of Suns",
    "MaCl": "Mapepire Cluster",
    "MaUn": "Malorn Union",
    "MeCo": "Megusard Corporate",
    "MiCo": "Mische Conglomerate",
    "MnPr": "Mnemosyne Principality",
    "MrCo": "Mercantile Concord",
    "OlWo": "Old Worlds",
    "PlLe": "Plavian League",
    "Prot": "The Protectorate",
    "RaRa": "Ral Ranta",
    "ReUn": "Renkard Union",
    "Rule": "Rule of Man",
    "SaCo": "Salinaikin Concordance",
    "Sark": "Sarkan Constellation",
    "SeFo": "Senlis Foederate",
    "StCl": "Strend Cluster",
    "SwCf": "Sword Worlds Confederation",
    "SwFW": "Swanfei Free Worlds",
    "SyRe": "Syzlin Republic",
    "TeCl": "Tellerian Cluster",
    "TrBr": "Trita Brotherhood",
    "TrCo": "Trindel Confederacy",
    "TrDo": "Trelyn Domain",
    "UnGa": "Union of Garth",
    "UnHa": "Union of Harmony",
    "ViCo": "Viyard Concourse",
    "ZePr": "Zelphic Primacy",
    "Zuug": "Zuugabish Tripartite",
    "ZyCo": "Zydarian Codominium",
}
VARGR = {
    "V17D": "17th Disjuncture",
    "V40S": "40th Squadron",
    "VAnP": "Antares Pact",
    "VARC": "Anti-Rukh Coalition",
    "VAsP": "Ascendancy Pact",
    "VAug": "United Followers of Augurgh",
    "VBkA": "Bakne Alliance",
    "VCKd": "Commonality of Kedzudh",
    "VDeG": "Democracy of Greats",
    "VDrN": "Drr'lana Network",
    "VDzF": "Dzarrgh Federate",
    "VFFD": "First Fleet of Dzo",
    "VGoT": "Glory of Taarskoerzn",
    "VInL": "Infinity League",
    "VIrM": "Irrgh Manifest",
    "VJoF": "Jihad of Faarzgaen",
    "VKfu": "Kfue",
    "VLIn": "Llaeghskath Interacterate",
    "VLPr": "Lair Protectorate",
    "VNgC": "Ngath Confederation",
    "VNoe": "Noefa",
    "VOpA": "Opposition Alliance",
    "VOpp": "Opposition Alliance",
    "VPGa": "Pact of Gaerr",
    "VRo5": "Ruler of Five",
    "VRuk": "Worlds of Leader Rukh",
    "VSDp": "Saeknouth Dependency",
    "VSEq": "Society of Equals",
    "VThE": "Thoengling Empire",
    "VTzE": "Thirz Empire",
    "VVar": "Empire of Varroerth",
    "VVoS": "Voekhaeb Society",
    "VWan": "People of Wanz",
    "VYoe": "Union of Yoetyqq",
}
NAMES |= VARGR

GREAT_POWERS = ("As", "Hv", "Im", "JuPr", "Kk", "So", "Zh")
"""Each spans many sectors."""

MEMBERS = dict.fromkeys(
    (
        *("JAOz", "JAsi", "JCoK", "JHhk", "JLum", "JMen", "JPSt", "JRar", "JuHl", "JUkh", "JuRu"),
        *("JVug", "Jp"),
    ),
    "JuPr",
)
"""The state that each of these codes is part of."""

OLD_CODES = {"Da": "DaCf", "Sw": "SwCf"}
"""These two letters mean the same, on a map that has the Imperium and does not name them."""

CORSAIRS = ("NaVa", "Va")
"""Vargr worlds that are in no state."""

PATRONS = {"Cs": "Im", "Cz": "Zh", "Zc": "Zh", "CsCa": "CaPr", "CsMo": "DuMo", "CsTw": "Kk"}
"""Of the codes for client states that do not end in their patron's own."""

OLD_CLIENTS = {"Kc": "Kk", "KC": "Kk", "Hc": "Hv", "Hf": "Hv"}
"""These are clients too, on a map that has their patron and does not name them."""

PEOPLES = {"imperial": "Im", "imperium": "Im", "hiver": "Hv", "k'kree": "Kk"}
"""Words for a great power that are not in its name."""

FEUDS = (
    (("Im", "DaCf", "DuMo"), ("Zh", "SwCf", *VARGR)),  # the Frontier Wars
    (("Im",), ("So",)),  # the Solomani Rim War
    (("Im",), ("JuPr",)),  # the Julian War
    (("Hv",), ("Kk",)),
    (("So",), ("As",)),  # the Aslan Border Wars
)
"""The two camps of each famous war."""


def is_named(code: str, name: str) -> bool:
    """Whether a map's name for a code shows that it means the official state."""
    words = set(NAMES.get(code, "").casefold().split()) - {"of", "the", "confederation", "empire"}
    words |= {word for word, power in PEOPLES.items() if power == code}
    return any(word in name.casefold() for word in words)
