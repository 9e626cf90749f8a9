<?xml version="1.0" encoding="utf-8"?>
<Sector>
  <Name>Sundermere Rim</Name>
  <X>22</X>
  <Y>21</Y>
  <DataFile Type="TabDelimited">rebellion-rim.tab</DataFile>
  <Subsectors>
    <Subsector Index="A">Hiross</Subsector>
    <Subsector Index="B">Ponura</Subsector>
    <Subsector Index="C">Bradrask</Subsector>
    <Subsector Index="D">Yobruth</Subsector>
    <Subsector Index="E">Nilend</Subsector>
    <Subsector Index="F">Heyes</Subsector>
    <Subsector Index="G">Paidrem</Subsector>
    <Subsector Index="H">Rashask</Subsector>
    <Subsector Index="I">Zanix</Subsector>
    <Subsector Index="J">Kadresk</Subsector>
    <Subsector Index="K">Rithira</Subsector>
    <Subsector Index="L">Gailial</Subsector>
    <Subsector Index="M">Khivora</Subsector>
    <Subsector Index="N">Trowaim</Subsector>
    <Subsector Index="O">Dewaith</Subsector>
    <Subsector Index="P">Wobrairn</Subsector>
  </Subsectors>
  <Allegiances>
    <Allegiance Code="ThLo">Throne Loyalists</Allegiance>
    <Allegiance Code="RmCp">Rimward Compact</Allegiance>
    <Allegiance Code="FrAs">Free Assembly of Worlds</Allegiance>
    <Allegiance Code="AdMa">Admirals' Mandate</Allegiance>
  </Allegiances>
  <Routes>
    <Route Start="0409" End="0512" Allegiance="ThLo"/>
    <Route Start="0606" End="0409" Allegiance="ThLo"/>
    <Route Start="1004" End="0606" Allegiance="ThLo"/>
    <Route Start="1004" End="1108" Allegiance="ThLo"/>
    <Route Start="1201" End="1004" Allegiance="ThLo"/>
    <Route Start="1508" End="1411" Allegiance="ThLo"/>
    <Route Start="1702" End="1705" Allegiance="ThLo"/>
    <Route Start="1705" End="1508" Allegiance="ThLo"/>
    <Route Start="1705" End="1708" Allegiance="ThLo"/>
    <Route Start="1708" End="1811" Allegiance="ThLo"/>
    <Route Start="1811" End="2013" Allegiance="ThLo"/>
    <Route Start="2401" End="2803" Allegiance="ThLo"/>
    <Route Start="1629" End="1732" Allegiance="RmCp"/>
    <Route Start="1635" End="1438" Allegiance="RmCp"/>
    <Route Start="1723" End="1620" Allegiance="RmCp"/>
    <Route Start="1723" End="1920" Allegiance="RmCp"/>
    <Route Start="1732" End="1635" Allegiance="RmCp"/>
    <Route Start="1920" End="2117" Allegiance="RmCp"/>
    <Route Start="2025" End="1723" Allegiance="RmCp"/>
    <Route Start="2027" End="1629" Allegiance="RmCp"/>
    <Route Start="2227" End="2025" Allegiance="RmCp"/>
    <Route Start="2227" End="2027" Allegiance="RmCp"/>
    <Route Start="2227" End="2625" Allegiance="RmCp"/>
    <Route Start="2227" End="2627" Allegiance="RmCp"/>
    <Route Start="2535" End="2338" Allegiance="RmCp"/>
    <Route Start="2625" End="2822" Allegiance="RmCp"/>
    <Route Start="2627" End="2631" Allegiance="RmCp"/>
    <Route Start="2627" End="2829" Allegiance="RmCp"/>
    <Route Start="2631" End="2535" Allegiance="RmCp"/>
    <Route Start="2822" End="3220" Allegiance="RmCp"/>
    <Route Start="2829" End="3032" Allegiance="RmCp"/>
    <Route Start="3032" End="3134" Allegiance="RmCp"/>
    <Route Start="0619" End="0818" Allegiance="FrAs"/>
    <Route Start="0622" End="0619" Allegiance="FrAs"/>
    <Route Start="0622" End="0719" Allegiance="FrAs"/>
    <Route Start="0622" End="0726" Allegiance="FrAs"/>
    <Route Start="0622" End="1023" Allegiance="FrAs"/>
    <Route Start="0629" End="0932" Allegiance="FrAs"/>
    <Route Start="0719" End="1118" Allegiance="FrAs"/>
    <Route Start="0726" End="0629" Allegiance="FrAs"/>
    <Route Start="0737" End="0840" Allegiance="FrAs"/>
    <Route Start="0833" End="0737" Allegiance="FrAs"/>
    <Route Start="0932" End="0833" Allegiance="FrAs"/>
    <Route Start="1023" End="1221" Allegiance="FrAs"/>
    <Route Start="1118" End="1317" Allegiance="FrAs"/>
    <Route Start="2609" End="2611" Allegiance="AdMa"/>
    <Route Start="2611" End="2414" Allegiance="AdMa"/>
    <Route Start="2611" End="2614" Allegiance="AdMa"/>
    <Route Start="2908" End="2609" Allegiance="AdMa"/>
  </Routes>
</Sector>
