"""Three letters that a stall's owner would not want on show: swearing, sex, slurs and hate, mostly in English."""

RUDE = frozenset(
    """
    ARS ASS AZZ ASZ AZS BUM POO PEE PIS PSS WEE SHT CRP TRD
    FUC FUK FUQ FUX FCK FKU FCU FKN FKR FUU FUG FAK FOK PHK FFS GFY WTF SOB POS
    COC COK COQ COX KOC KOK CCK DIC DIK DIQ DIX DCK PNS NOB KNT CNT CUN KUN TWT VAG PSY TIT
    CUM KUM JIZ JZZ SEX SXX XXX WNK FAP BJS HOE HOR SLT BCH PRN PED
    FAG FGT GAY DYK LEZ NIG NGR NGA NIQ NYG JAP JEW YID KYK KIK WOG WOP GYP PAK SPC ABO
    KKK NAZ NZI KYS DIE
    CUL FDP NTM HDP KUT LUL KUK
    """.split()  # noqa: SIM905 (a list would take a line for each)
)


def is_rude(initials: str) -> bool:
    return initials.upper() in RUDE
