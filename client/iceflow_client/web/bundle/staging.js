import{K as C,Kb as Le,L as ke,Lb as ce,M as S,Mb as Ae,N as D,O as F,Oa as q,P as Se,Pa as be,Q as z,Qa as ae,R as Ee,S as K,T as ze,a as N,b as ie,c as we,d as f,k as ve}from"./page.js?{edition}";var E="ease-in-out",st={x:0,y:0,turn:0,size:1,wide:1,tall:1,opacity:1},pe=we((()=>{})),d=(t,...s)=>N(Oe,{frames:t},...s),O=(t,s,...e)=>N(Oe,{frames:s,piece:t},...e);function Oe({frames:t,piece:s,children:e}){let r=ve(pe);return N("g",{ref:n=>{n&&r(n,t,s)}},e)}function _e(t,s){let e=st;return[{...t[0],ms:0},...t,{ms:s}].map(({ms:r,easing:o,...n})=>{let{x:i,y:c,turn:l,size:a,wide:m,tall:h,opacity:w}=e={...e,...n};return{offset:Math.min(r/s,1),easing:o!=null?o:"linear",opacity:w,transform:`translate(${i}px, ${c}px) rotate(${l}deg) scale(${a*m}, ${a*h})`}})}var b=(t,s,e=120)=>[{ms:t,opacity:0},{ms:t+e,opacity:1},{ms:Math.max(s-e,t+e)},{ms:Math.max(s,t+e),opacity:0}],B=(t,s,e)=>({x:t.x+(s.x-t.x)*e,y:t.y+(s.y-t.y)*e}),_=(t,s)=>Math.hypot(s.x-t.x,s.y-t.y),R=(t,s)=>Math.atan2(s.y-t.y,s.x-t.x)*180/Math.PI,U=(t,s,e,r)=>[0,.2,.4,.6,.8,1].map(o=>{let{x:n,y:i}=B(t,s,o);return{ms:e+r*o,x:n,y:i-170*o*(1-o),turn:360*o}});var[H,T]=["#17293b","#dff6ff"],A=(t,s,e=30)=>d([{ms:s,...t,size:.4,opacity:0},{ms:s+40,opacity:.9,easing:"ease-out"},{ms:s+600,size:1.2,opacity:0}],f`<ellipse
      rx=${e}
      ry=${e*(e>40?.9:.45)}
      fill="none"
      stroke=${T}
      stroke-width="3.5"
    />`),j=(t,s)=>f`<g transform=${z(t)}>
    ${d([{ms:s,size:.3,opacity:0},{ms:s+40,opacity:1,easing:"ease-out"},{ms:s+220,y:-6,size:1.1},{ms:s+400,y:2,size:1.3,opacity:0}],f`<path
        d="M-13-3q-5-10-13-12M13-3q5-10 13-12M-8-12q-2-8-7-14M8-12q2-8 7-14M-31-9v.1M31-9v.1M-19-33v.1M19-33v.1"
        fill="none"
        stroke=${T}
        stroke-width="4.5"
        stroke-linecap="round"
      />`)}
  </g>`,G=t=>f`<g fill="none" stroke-linecap="round">
    <path d=${t} stroke="#46290f" stroke-width="6.5" />
    <path d=${t} stroke="#e9b566" stroke-width="3.8" />
    <path
      d=${t}
      stroke="#8d5a22"
      stroke-width="3.8"
      stroke-dasharray="1.5 4"
      stroke-linecap="butt"
    />
  </g>`;var[ot,rt,Q,He]=[340,380,240,520],me=450;function X({piece:t,figure:s,feet:e,sinks:r,beam:o},n,i=0,c=[]){let l=({x:p,y:u,size:$,wet:g})=>({x:p,y:g?u-r*.6:u,size:$}),a=(p,u,$)=>{let{x:g,y:L}=B(l(p),l(u),$);return{x:g,y:L+e*u.size-3}},[m,h,w]=[[{ms:i,...l(n[0])}],[{ms:i}],[{ms:0,opacity:0}]],[v,k]=[[],[]],y=i;n.slice(1).forEach((p,u)=>{let $=n[u];p.roped&&(v.push(it($,p,y)),h.push({ms:y+Q/2,turn:p.x<$.x?12:-12}),m.push({ms:y+=Q}));let g=p.roped?He:$.wet||p.wet?rt:ot,L=(...I)=>{h.push(...I.map(([re,ne,tt])=>({ms:y+g*re,y:ne,turn:tt})))};if($.wet&&p.wet)L([.5,r-3,4],[1,r,-4]),v.push(A(a($,p,.4),y+g*.5));else if(p.wet)L([.15,0,0],[.42,-18,p.x<$.x?-14:14],[.75,r+4,0],[1,r,5]),w.push({ms:y+g*.6},{ms:y+g*.7,opacity:1}),k.push(j(a($,p,.75),y+g*.65)),v.push(A(a($,p,1),y+g));else if($.wet)L([.2,r-3,-6],[.42,r,4],[.75,-12,0],[1,0,0]),w.push({ms:y+g*.45},{ms:y+g*.6,opacity:0}),v.push(A(a($,p,.4),y+g*.45));else if(p.roped)L([.2,-3,16],[.4,-3,-16],[.6,-3,16],[.8,-3,-12],[1,0,0]);else{L([.25,-7,7],[.5,0,0],[.75,-7,-7],[1,0,0]);for(let I of[.05,.3,.8])v.push(nt(a($,p,I),R($,p),y+g*I))}m.push({ms:y+=g,...l(p)})}),h.push(...c.map(p=>({...p,ms:y+p.ms})));let M={x:-50,y:-70,width:100,height:70+e},x=O(t,m,d(w,f`<ellipse
        cy=${e-1}
        rx=${o+6}
        ry="6"
        fill="#5fb4e6"
        stroke=${T}
        stroke-width="3"
      />`),f`<svg ...${M} viewBox=${Object.values(M).join(" ")}>${d(h,s)}</svg>`);return{arrives:y,under:v,over:[x,k]}}var nt=(t,s,e)=>f`<g transform="${z(t)} rotate(${s})">
    ${d(b(e,e+900),f`<path d="M-7-4h4M3 4h4" stroke="#6f9fc2" stroke-width="5" stroke-linecap="round" />`)}
  </g>`;function it(t,s,e){let r=_(t,s),o=[{ms:e,wide:.05,turn:s.x<t.x?40:-40,easing:"ease-out"},{ms:e+Q,wide:1,turn:0}],n=f`<circle
    cx=${r+8}
    r="5.5"
    fill="#c9d8e4"
    stroke=${H}
    stroke-width="2"
  />`;return f`<g transform="${z({x:t.x,y:t.y+8})} rotate(${R(t,s)})">
    ${d(b(e,e+Q+He+me,60),d(o,G(`M-8 0Q${r/2} 7 ${r+8} 0`),n))}
  </g>`}var at=1200,ct=[0,-16,0,-12,0].map((t,s)=>({ms:200+s*150,y:t,easing:E})),Te=(t,s,e)=>t.hexes[e].kind==="sea"&&!s.floes[e];function le({before:t,after:s},{seat:e,at:r,to:o}){return s.everyone.flatMap(i=>{let c=t.everyone.find(({piece:l})=>l===i.piece);return c&&i.seat===e&&c.hex===r&&i.hex===o?{was:c,now:i}:[]}).pop()}function fe(t,s){let{board:e,drawings:r,before:o}=t,[n,{path:i=[],cost:c}]=[le(t,s),s];if(!n)return;let{was:l,now:a}=n,m=i.map((p,u)=>({...p===l.hex?l.spot:p===a.hex?a.spot:{...S(e,p),size:1.15},wet:Te(e,o.game,p),roped:!!(c!=null&&c.rope)&&u>0&&pt(e,o.game,i[u-1],p)})),h=f`<use href="#${r[a.seat]}" />`,w=e.hexes[a.hex].kind==="camp",v={piece:a.piece,figure:h,feet:25,sinks:24,beam:14},{arrives:k,under:y,over:M}=X(v,m,0,w?ct:[]),x=w&&!o.everyone.some(({hex:p})=>p===a.hex);return{ms:k+(w?at:me),hexes:i,replaces:x?[a.piece,`fire ${a.hex}`]:[a.piece],under:y,over:[M,w&&mt(S(e,a.hex),k)]}}function Ce({board:t,before:s,after:e},{seat:r,at:o="",item:n=""}){let i=e.everyone.find(v=>v.seat===r&&v.hex===o),[c,l]=[s,e].map(({game:v})=>{var k,y;return(y=(k=v.items[o])==null?void 0:k[n])!=null?y:0});if(!i||l>=c)return;let[{x:a,y:m},{spot:h}]=[S(t,o),i],w=[{ms:0,x:a,y:m+23,size:.8,easing:"ease-out"},{ms:300,x:h.x,y:h.y-48,size:1.5},{ms:520,easing:"ease-in"},{ms:750,y:h.y,size:.4,opacity:0}];return{ms:750,hexes:[o],patience:1600,over:d(w,f`<use href="#${n}" />`)}}function Re({board:t,before:s,after:e},{seat:r=0}){var y,M,x,p;let[o,n]=[s,e].map(({game:u})=>u.rucksacks[r]),i=Object.keys(t.hexes).filter(u=>Te(t,e.game,u)),[c]=e.everyone.filter(u=>u.seat===r&&t.hexes[u.hex].kind!=="camp").flatMap(u=>i.map($=>({angler:u,pool:S(t,$)}))).filter(({angler:u,pool:$})=>_(S(t,u.hex),$)<C+1).sort((u,$)=>+(u.pool.x===S(t,u.angler.hex).x)-+($.pool.x===S(t,$.angler.hex).x));if(!c||((y=n.rope)!=null?y:0)>=((M=o.rope)!=null?M:0))return;let{angler:l,pool:a}=c,m={x:l.spot.x+(a.x<l.spot.x?-14:14),y:l.spot.y+8},h={x:B(m,a,.65).x,y:Math.min(m.y,a.y)-42},w=f`<g fill="none" stroke-linecap="round">
    <path
      d="M${h.x} ${h.y}Q${a.x} ${h.y+10} ${a.x} ${a.y}"
      stroke=${T}
      stroke-width="2"
    />
    <path d="M${m.x} ${m.y}L${h.x} ${h.y}" stroke=${H} stroke-width="6" />
    <path d="M${m.x} ${m.y}L${h.x} ${h.y}" stroke="#dba356" stroke-width="3" />
    <circle transform=${z(a)} r="6" fill="#e4472b" stroke="#fff" stroke-width="2" />
  </g>`,v=[450,750].slice(0,Math.max(((x=n.fish)!=null?x:0)-((p=o.fish)!=null?p:0),0)),k=f`<use href="#fish" transform="scale(1.4)" />`;return{ms:1400,hexes:[l.hex],under:A(a,150),over:[d(b(0,1400),w),v.map(u=>[j(a,u),d(b(u,u+600,60),d(U(a,l.spot,u,560),k))])]}}function pt(t,{floes:s},e,r){let o=(n,i)=>{var m,h;let c=Math.round((R(S(t,n),S(t,i))+450)/60),{id:l,turned:a}=(m=s[n])!=null?m:{};return((h=t.floes[l])!=null?h:[]).some(w=>(F(w)/60+a-c)%ke.length===0)};return o(e,r)||o(r,e)}function mt(t,s){let e=[1.9,1.4,1.8,1.3,1.5,1.15,1].map((o,n)=>({ms:s+220+n*155,size:o,turn:o>1?n%2?7:-7:0,easing:E})),r=[-26,14,-8,28,-17,5].map((o,n)=>{let i=s+150+n*80,c=[{ms:i,y:-15,easing:"ease-out"},{ms:i+600,x:o,y:-85,turn:180}],l=f`<path
      d="M0-6 2-2 6 0 2 2 0 6-2 2-6 0-2-2z"
      fill="#ffd166"
      stroke="#c2410c"
    />`;return d(b(i,i+600),d(c,l))});return f`<g transform="${z(t)} ${z(Ee)}">
    ${d([{ms:s,size:0},...e],f`<${be} />`)}${r}
  </g>`}var[V,Y,P,J,Ie,he,te]=[650,900,1200,2150,2400,2550,3e3],[lt,Z]=[92,22],[Ne,ee]=["#e4472b","#dbe7f0"],De=70;function Fe(t,s){let e=le(t,s);if(!e)return;let[{was:r,now:o},n]=[e,D(t.board)],[i,c,l]=[r.spot,o.spot,n.x+n.width+110],a=({x:$,y:g})=>({x:$,y:Math.max(g-lt,n.y+26)}),[m,h]=[a(i),a(c)],w=[{ms:0,x:l,y:m.y-70,easing:"ease-out"},{ms:V,...m},{ms:P,easing:E},{ms:J,...h},{ms:he,easing:"ease-in"},{ms:te,x:l,y:h.y-60}],v=[{ms:0,turn:-16},{ms:V,turn:4},{ms:Y+60,turn:0},{ms:P,wide:-1},{ms:P+300,turn:14},{ms:J,turn:-4},{ms:he,turn:0},{ms:te,turn:16}],[k,y]=[(i.y-m.y-20)/100,(c.y-h.y-20)/100],M=[{ms:V,tall:0},{ms:Y,tall:k},{ms:P,tall:k-Z/100,easing:E},{ms:J,tall:y-Z/100},{ms:Ie,tall:y},{ms:he,tall:0}],x=[{ms:Y,...i},{ms:P,y:i.y-Z,easing:E},{ms:J,...c,y:c.y-Z},{ms:Ie,y:c.y}],p=[0,16,-12,7,0].map(($,g)=>({ms:P+g*300,y:-22,turn:$,easing:E})),u=f`<g transform="translate(0 22)"
    ><use href="#${t.drawings[o.seat]}"
  /></g>`;return{ms:te,hexes:[r.hex,o.hex],replaces:[o.piece],under:[A(i,V-150,60),A(i,Y-100,60)],over:[d(w,d(M,G("M0 0v100")),d(v,ft())),O(o.piece,x,d(p,u))]}}function ft(){let t=Array.from({length:Math.floor(te/De)},(s,e)=>({ms:e*De,wide:e%2?.3:1}));return f`<g stroke=${H} stroke-width="2" stroke-linecap="round">
    <path d="M-16 14v12M14 14v12M-36 21q2 5 8 5h54" fill="none" stroke-width="6" />
    <path d="M-16 14v12M14 14v12M-36 21q2 5 8 5h54" fill="none" stroke=${ee} stroke-width="3" />
    <path d="M-3-34h6v12h-6z" fill=${ee} />
    <path d="M20-14l44 3 7-15h6l-2 23L22 7z" fill=${Ne} />
    <circle cx="73" cy="-15" r="12" fill="#ffffff50" stroke=${ee} stroke-width="1.5" />
    <path d="M-42 4q2-26 32-27h16q22 1 22 21Q27 17 4 17h-30Q-42 17-42 4z" fill=${Ne} />
    <path d="M-40 7h66l-3 5h-60z" fill="#fff" stroke="none" />
    <path d="M-37 0q4-17 24-18V0z" fill="#bfe8ff" />
    <path d="M8-15v14M1-8h14" stroke="#fff" stroke-width="5" stroke-linecap="butt" />
    <ellipse cy="-35" rx="60" ry="5" fill="#ffffff40" stroke="none" />
    ${d(t,f`<path d="M-58-37H58v4H-58z" fill=${ee} stroke-width="1.2" />`)}
  </g>`}var[se,ht]=[420,700],ut=f`<path
    d="M-13-15h26v24H5l-5 8-5-8h-8z"
    fill="#e4472b"
    stroke=${H}
    stroke-width="2"
  />
  <path d="M0-9v7M0 4v.1" stroke="#fff" stroke-width="4.5" stroke-linecap="round" />`;function qe({board:t,before:s,after:e},{at:r="",to:o,side:n=""}){if(oe(e.game,r)>=oe(s.game,r))return;let i=S(t,r),c=ue(t,i,n,o).map(g=>({...g,size:1.15,wet:!0})),l=[Pe(t,s.game,r),...c,...o?[Pe(t,e.game,o)]:[]],a=F(n)%180>0&&F(n)<180?-1:1,m=[{ms:0},{ms:se/2,wide:a}],h=[{ms:60},{ms:260,y:-9,turn:24*a,size:1.3},{ms:420},{ms:600,y:0,turn:0,size:1,wide:a}],w=`bear ${o} ${oe(e.game,o)-1}`,v=d(m,f`<use href="#bear" />`),k={piece:w,figure:v,feet:21,sinks:17,beam:26},{arrives:y,under:M,over:x}=X(k,l,se*.6,o?h:[]),p=y+(o?ht:0),u=d(U(i,l[1],0,se),f`<use href="#fish" transform="scale(1.3)" />`),$=e.everyone.filter(({hex:g})=>g===o).slice(0,1);return{ms:p,hexes:o?[r,o]:[r],replaces:o?[w]:[],under:M,over:[d(b(0,se+220,60),u),o?x:d([{ms:p-300},{ms:p,opacity:0}],x),$.map(({spot:{x:g,y:L}})=>f`<g transform=${z({x:g-6,y:L-46})}
            >${d(b(Math.max(y-400,0),p),ut)}</g
          >`)]}}var oe=({items:t},s="")=>{var e,r;return(r=(e=t[s])==null?void 0:e.bear)!=null?r:0};function Pe(t,s,e){let[r,o]=[S(t,e),oe(s,e)],{x:n,y:i,size:c}=ze(o-1,o,K(t,s,e));return{x:r.x+n,y:r.y+i,size:c}}function ue(t,s,e,r){let{x:o,y:n,width:i,height:c}=D(t),l=[];for(let a=1;;a++){let m=Se(s,F(e),C*a);if(r&&_(m,S(t,r))<C/2||(l.push(m),m.x<o||m.x>o+i||m.y<n||m.y>n+c))return l}}var[Be,We,de,ye,Ke,dt]=[120,480,1e3,170,700,1100],Ue={x:-185,y:-105,width:370,height:185,rx:26},[je,yt]=[-118,118],gt=.62;function Ge({board:t,latest:s,before:e,after:r}){var v,k,y,M;let{id:o}=(k=(v=r.game.decision)==null?void 0:v.drawn)!=null?k:{},n=s.filter(({kind:x})=>x==="card").map(({step:x})=>t.cards[x.split(" ")[1]]);if(o===void 0||o===((M=(y=e.game.decision)==null?void 0:y.drawn)==null?void 0:M.id)||n.length===0)return;let i=de+(n.length-1)*Ke+dt,c=[0,-9,8,-7,4,0].map((x,p)=>({ms:Be+p*90,x:je,y:12,turn:x})),l=[{ms:We-100,x:je,y:20,size:.45,turn:-120,easing:"ease-out"},{ms:We+170,y:-56,size:.75,turn:-60,easing:E},{ms:de,x:0,y:0,size:1.25,turn:0}],a=n.map((x,p)=>{let u=de+p*Ke,$=[{ms:u-ye,easing:"ease-in"},{ms:u,wide:0,y:-10,size:1.15}],g=[{ms:u,wide:0,y:-10,size:1.15,easing:"ease-out"},{ms:u+ye,wide:1,y:0,size:1,turn:4-p*8}];return[d(b(Math.max(u-2*ye,0),i,60),d($,f`<${ce} />`)),d(g,f`<${Ae} card=${x} />`)]}),m=D(t),h={x:m.x+m.width/2,y:m.y+m.height/2},w=gt*Math.min(m.width,m.height*1.4)/Ue.width;return{ms:i,hexes:[],covers:!0,over:f`<g transform="${z(h)} scale(${w})" style="--legible: 1">
      ${d(b(Be,i,160),f`<rect
          ...${Ue}
          fill="#0b2540"
          fill-opacity="0.92"
          stroke="#ffd166"
          stroke-width="2"
        />`,d(l,f`<${q} board=${t} id=${o} degrees=${0} />`),d(c,f`<${Le} />`),f`<g transform="translate(${yt} 0) scale(1.2)"><${ce} />${a}</g>`)}
    </g>`}}var[xt,$t,ge,W]=[380,240,350,320];function xe({board:t,drawings:s,before:e,after:r},{at:o="",to:n,side:i=""}){var p,u,$;let c=(p=e.game.floes[o])==null?void 0:p.id;if(c===void 0||r.game.floes[o]||n&&((u=r.game.floes[n])==null?void 0:u.id)!==c)return;let l=S(t,o),[a]=n?[S(t,n)]:ue(t,l,i).slice(-1),m=_(l,a),h=xt+m/C*$t,w=[{ms:0,...l,easing:E},{ms:h,...a,opacity:n?1:.3},{ms:h+100,opacity:n?1:0}],v=[0,-3,3,-2,0].map((g,L)=>({ms:L*(h+ge)/4,turn:g,easing:E})),k=v.map(g=>({...g,y:20,turn:g.turn*4})),y=e.everyone.filter(({hex:g})=>g===o),M=f`<path
    d="M0-22L${m}-40M0 22L${m} 40M${m*.15}-6H${m}M${m*.3} 9H${m}"
    stroke=${T}
    stroke-width="4"
    stroke-dasharray="22 9 8 9"
    stroke-linecap="round"
    opacity="0.7"
  />`,x=`floe ${c}`;return{ms:h+ge,hexes:n?[o,n]:[o],replaces:[x,...y.map(g=>g.piece)],under:[f`<g transform="${z(l)} rotate(${R(l,a)})">
        ${d(b(0,h+ge,300),d([{ms:0,wide:0,easing:E},{ms:h,wide:1}],M))}
      </g>`,O(x,w,d(v,f`<${q} board=${t} id=${c} degrees=${e.degrees[c]} />`))],over:[y.map(({piece:g,seat:L,spot:{x:I,y:re,size:ne}})=>O(g,w,f`<g transform="translate(${I-l.x} ${re-l.y}) scale(${ne})">
            ${d(k,f`<g transform="translate(0 -20)"><use href="#${s[L]}" /></g>`)}
          </g>`)),O(x,w,f`<${ae}
          items=${($=e.game.items[o])!=null?$:{}}
          crowded=${K(t,e.game,o)}
        />`)]}}function Qe({board:t,before:s,after:e},{to:r=""}){var a,m;let o=(a=e.game.floes[r])==null?void 0:a.id;if(o===void 0||s.game.floes[r])return;let[{x:n,y:i},c]=[S(t,r),`floe ${o}`],l=[{ms:0,x:n,y:i-30,size:1.6,opacity:0,easing:"ease-in"},{ms:W,y:i,size:.92,opacity:1,easing:E},{ms:W+180,size:1.04,easing:E},{ms:W+360,size:1}];return{ms:W+600,hexes:[r],patience:800,replaces:[c],under:A({x:n,y:i},W-40,70),over:O(c,l,f`<${q} board=${t} id=${o} degrees=${e.degrees[o]} />`,f`<${ae} items=${(m=e.game.items[r])!=null?m:{}} />`)}}var Xe={move:fe,flee:fe,take:Ce,fish:Re,airlift:Fe,divert:qe,drift:xe,recycle:xe,place:Qe};function Ye(t){let{latest:s,before:e,after:r}=t,o=s.filter(({kind:c=""})=>c in Xe);if(s.length===0||o.length>1)return null;let i=[...o.map(c=>{var l;return Xe[(l=c.kind)!=null?l:""](t,c)}),Ge(t)].flatMap(c=>c!=null?c:[]);return i.length>0||Ve(e.game)===Ve(r.game)?i:null}var Ve=({explorers:t,floes:s,items:e,decision:r})=>JSON.stringify([t,Object.keys(s).sort(),e,r==null?void 0:r.drawn]);var Mt=3e3,[Je,wt]=[650,120],Ze=["pointerdown","keydown"],et={visibility:["hidden","hidden"]},Me=class{constructor(s){var e;this.picture=s,this.surface=s.parentElement,this.playing=new Set,this.touched=()=>{$e([...this.playing],wt)};for(let r of Ze)(e=this.surface)==null||e.addEventListener(r,this.touched,!0);s.classList.add("staged")}follow(s){let e=document.hidden?null:Ye(s);if(e)for(let r of e)this.play(r);else this.cut([...this.playing])}uncover(){let s=[...this.playing].filter(({scene:e})=>e.covers);this.cut(s),s.length>0&&$e([...this.playing],Je)}leave(){var s;this.cut([...this.playing]);for(let e of Ze)(s=this.surface)==null||s.removeEventListener(e,this.touched,!0);this.picture.classList.remove("staged")}play(s){let{ms:e,hexes:r,replaces:o=[],patience:n=Je}=s,i=[...this.playing].filter(M=>M.scene.covers||M.scene.hexes.some(x=>r.includes(x))),[c,l]=[$e(i,n),Math.min(e,Mt)],a=c+l,m=i.flatMap(M=>{var x;return(x=M.scene.replaces)!=null?x:[]}),h=o.flatMap(M=>[...this.picture.querySelectorAll(`[data-piece="${M}"]`)]).map(M=>M.animate(et,a)),w=(M,x,p)=>{h.push(M.animate(_e(x,e),{delay:c,duration:l,fill:"both"})),p&&m.includes(p)&&h.push(M.animate(et,c))},v=["under","over"].map(M=>{var p;let x=document.createElementNS("http://www.w3.org/2000/svg","g");return(p=this.picture.querySelector(`.props.${M}`))==null||p.append(x),ie(N(pe.Provider,{value:w},s[M]),x),x}),k=v[0].animate(null,a),y={scene:s,clock:k,ends:a,animations:[...h,k],layers:v};k.onfinish=()=>this.cut([y]),this.playing.add(y),this.mark()}cut(s){for(let e of s){this.playing.delete(e);for(let r of e.animations)r.cancel();for(let r of e.layers)ie(null,r),r.remove()}this.mark()}mark(){let s=[...this.playing].some(({scene:e})=>e.replaces);this.picture.classList.toggle("acting",s)}};function $e(t,s){let e=Math.max(0,...t.map(({clock:r,ends:o})=>(o-Number(r.currentTime))/r.playbackRate));if(e>s)for(let r of t.flatMap(({animations:o})=>o))r.playbackRate*=e/s;return Math.min(e,s)}export{Me as Director};
