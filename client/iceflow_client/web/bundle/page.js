var Od=Object.defineProperty;var na=e=>{throw TypeError(e)};var Ld=(e,t,n)=>t in e?Od(e,t,{enumerable:!0,configurable:!0,writable:!0,value:n}):e[t]=n;var Oe=(e,t,n)=>Ld(e,typeof t!="symbol"?t+"":t,n),ar=(e,t,n)=>t.has(e)||na("Cannot "+n);var x=(e,t,n)=>(ar(e,t,"read from private field"),n?n.call(e):t.get(e)),z=(e,t,n)=>t.has(e)?na("Cannot add the same private member more than once"):t instanceof WeakSet?t.add(e):t.set(e,n),P=(e,t,n,o)=>(ar(e,t,"write to private field"),o?o.call(e,n):t.set(e,n),n),_=(e,t,n)=>(ar(e,t,"access private method"),n);var cr=(e,t,n,o)=>({set _(s){P(e,t,s,n)},get _(){return x(e,t,o)}});var Z,sa,Td,Le,lr,Qo,ra,Ho,ia,dr,ur,aa,eo=Symbol.for("pv"),Ko={},Yo=[],Dd=/^m(i|n|o|s|text|space)$/,mr=Array.isArray,pr=Yo.slice,Qe=Object.assign;function qe(e){e&&e.parentNode&&e.remove()}function ca(e,t,n){var o,s,r,i={},a=arguments.length;for(r in t)r=="key"?o=t[r]:r=="ref"&&typeof e!="function"?s=t[r]:i[r]=t[r];return a>2&&(i.children=a>3?pr.call(arguments,2):n),to(e,i,o,s,null)}function to(e,t,n,o,s){var r={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:eo,__v:s||++sa,__i:-1,__u:0};return!s&&Z.vnode&&Z.vnode(r),r}function Xo(e){return e.children}function Go(e,t){this.props=e,this.context=t,this.__g=0}function Ke(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Ke(e.__,e.__i+1)}function fr(e){(8&e.__g||(e.__g|=8,Le.push(e),Qo++))&&lr==Z.debounceRendering||((lr=Z.debounceRendering)||queueMicrotask)(la)}function la(){try{for(var e,t,n,o,s,r,i,a=1;Le.length;)if(Z.__k&&Z.__k(),Le.length>a&&Le.sort(ra),e=Le.shift(),a=Le.length,e&&8&e.__g&&(s=e.__P)&&(o=(t=e.__v).__e,r=[],i=[],(n=Qe({constructor:eo},t)).__v=t.__v+1,Z.vnode&&Z.vnode(n),Ar(s,n,t,e.__n,s.namespaceURI,32&t.__u?[o]:null,r,o||Ke(t),32&t.__u,i),n.__v=t.__v,n.__.__k[n.__i]=n,ma(r,n,i),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(Qo=Le.length)&&(lr||queueMicrotask)(la)}}function ua(e,t,n,o,s,r,i,a,c,u,f){var m,h,p,A,$,g,y,v=o.__k||Yo;for(mr(t)||(t=[t]),c=Nd(n,t,v,c,g=t.length),m=0;m<g;m++)(p=n.__k[m])!=null&&(h=~p.__i&&v[p.__i]||Ko,p.__i=m,y=Ar(e,p,h,s,r,i,a,c,u,f),A=p.__e,(h.ref!=p.ref||8&h.__u)&&(h.ref&&$r(h.ref,null,p,h),p.ref&&f.push(p.ref,p.__c||A,p)),$=$||A,!(4&p.__u)||p.__v&&c&&c==h.__e&&typeof p.type=="function"?typeof p.type=="function"&&y!==void 0?c=y:A&&(c=A.nextSibling):c=fa(p,c,e,!h.__v),h.__&&(h.__=h.__e=null),p.__u&=-21);return n.__e=$,c}function Nd(e,t,n,o,s){var r,i,a,c,u,f,m,h,p,A=n.length,$=A,g=0,y=0,v=e.__k=Array(s);for(r=0;r<s;r++)(i=t[r])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=v[r]=to(null,i):mr(i)?i=v[r]=to(Xo,{children:i}):i.constructor===eo&&i.__b?i=v[r]=to(i.type,i.props,i.key,i.ref,i.__v):v[r]=i,c=r+g,i.__=e,i.__b=e.__b+1,a=null,~(u=i.__i=Rd(i,n,c,$))&&($--,(a=n[u])&&(a.__u|=2)),a&&a.__v?(i.__u|=16,u==c-1?g--:u==c+1?g++:u!=c&&(u>c?g--:g++,y=1)):(~u||(s>A?g--:s<A&&g++),typeof i.type!="function"&&(i.__u|=4))):v[r]=null;if(y){for(f=[],m=[],r=0;r<s;r++)if((i=v[r])&&16&i.__u){for(g=0,h=f.length;g<h;)f[p=g+h>>1]<i.__i?g=p+1:h=p;f[g]=i.__i,m[r]=g+1}for(g=f.length;r--;)m[r]&&(m[r]==g?g--:v[r].__u|=4)}if($)for(r=0;r<A;r++)!(a=n[r])||2&a.__u||(a.__e==o&&(o=Ke(a)),gr(a,a));return o}function fa(e,t,n,o){var s,r,i,a,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(r=0;r<s.length;r++)(i=s[r])&&(i.__=e,t=fa(i,t,n,!1));return t}for(t&&!t.parentNode&&(t=Ke(e))&&!t.parentNode&&(t=null),a=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(a!=c&&(!o&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function hr(e,t){return t=t||[],e!=null&&typeof e!="boolean"&&(mr(e)?e.some(function(n){hr(n,t)}):t.push(e)),t}function Rd(e,t,n,o){var s,r=e.key,i=e.type,a=t[n],c=a&&!(2&a.__u);if(a===null&&r==null||c&&r==a.key&&i==a.type)return n;if(o>(c?1:0)){for(s=n-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s;for(s=n+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s}return-1}function oa(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Wo(e,t,n,o,s){var r,i;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||oa(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||oa(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(i=ur[t]||(ur[t]=zd(t)),(e.__a||(e.__a={}))[t]=dr,r=t!=(t=t.replace(ia,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,i,r):e.removeEventListener(t,i,r));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n==null?"":n)}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function zd(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Ho]==null)t[Ho]=dr++;else if(t[Ho]<this.__a[e])return;return n(Z.event?Z.event(t):t)}}}function Ar(e,t,n,o,s,r,i,a,c,u){var f,m,h,p,A,$,g,y,v,M,b,I,K,j,q,Y,Q,E,T=t.type;if(t.constructor!==eo)return null;128&n.__u&&(c=32&n.__u,f=n.__c.__z)&&(t.__u|=c,m=r=[],f.nodeType==8?a=qo(f,r):r.push(f),a=r[0]||a),(f=Z.__b)&&f(t);t:if(typeof T=="function"){h=i.length;try{if(y=t.props,v=(f=T.prototype)&&f.render,M=(f=T.contextType)&&o[f.__c],b=f?M?M.props.value:f.__:o,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(v?t.__c=p=new T(y,b):(t.__c=p=new Go(y,b),p.constructor=T,p.render=Ud),M&&M.sub(p),p.state||(p.state={}),p.__n=o,p.__g|=8,p.__h=[],p.__k=[]),v&&(p.__s||(p.__s=p.state),T.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=Qe({},p.__s)),Qe(p.__s,T.getDerivedStateFromProps(y,p.__s)))),A=p.props,$=p.state,p.__v=t,n.__c){if(y!==A&&v&&!T.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(y,b),t.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(y,p.__s,b)===!1){t.__v!=n.__v&&(p.props=y,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(H){H&&(H.__=t)}),Yo.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&i.push(p),a=Ke(n);break t}p.componentWillUpdate&&p.componentWillUpdate(y,p.__s,b),v&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(A,$,g)})}else v&&!T.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),v&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=b,p.props=y,p.__P=e,p.__g&=-5,I=Z.__r,K=v?1:25;do p.__g&=-9,I&&I(t),f=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--K);v&&(Yo.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(o=Qe({},o,p.getChildContext())),v&&n.__c&&p.getSnapshotBeforeUpdate&&(g=p.getSnapshotBeforeUpdate(A,$)),j=f&&f.type===Xo&&f.key==null?f.props.children:f,y.__P&&(f=a,s=(e=y.__P).namespaceURI,c=r=null,n.props&&n.props.__P!=e&&(n.__k.some(function(H){H&&gr(H,H)}),n.__k=null),a=n.__k&&Ke(n,0)),a=ua(e,j,t,n,o,s,r,i,a,c,u),y.__P&&(t.__e=null,a=f),t.__u&=-161,m&&m.some(qe),p.__h.length&&i.push(p),1&p.__g&&(p.__g&=-4)}catch(H){if(i.length=h,t.__v=null,c||r)if(H&&H.then){if(t.__u|=128|c,r){for(~(Q=r.indexOf(a||void 0))||(Q=r.length);(E=r[Q-1])&&E.nodeType==8;)Q--;for(;Q<r.length;Q++)if(E=r[Q])if(r[Q]=null,q){if(E==Y)break}else{if(E.nodeType!=8)break;E.data.startsWith("$s")&&(Y=qo(q=E))}}if(!q){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;q=a}(f=qo(q=t.__c.__z||(t.__c.__z=q)))?(t.__e=q,a=f):t.__e=a,a=a&&a.nextSibling}else r&&r.some(qe);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(N){N&&(N.__=t)}),H&&H.then||da(t),(f=n.__c)&&f.__v!=t&&((t.__c=f).__v=t),Z.__e(H,t,n)}}else a=t.__e=Pd(n.__e,t,n,o,s,r,i,c,u,e);return(f=Z.diffed)&&f(t),a}function qo(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function da(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(da))}function ma(e,t,n){for(var o=0;o<n.length;)$r(n[o++],n[o++],n[o++]);Z.__c&&Z.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(r){r.call(s)})}catch(r){Z.__e(r,s.__v)}})}function Pd(e,t,n,o,s,r,i,a,c,u){var f,m,h,p,A,$,g,y,v=n.props||Ko,M=t.props,b=t.type;if(b=="svg"?s="http://www.w3.org/2000/svg":b=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(f=0;f<r.length;f++)if((A=r[f])&&(b?A.localName==b:A.nodeType==3)){e=A,r[f]=null;break}}if(!e){if(y=u.ownerDocument||document,!b)return y.createTextNode(M);e=y.createElementNS(s,b,M.is?M:u),a&&(Z.__m&&Z.__m(t,r),a=!1),r=null}if(b){if(u=b=="template"&&e.content||e,r=b=="textarea"&&M.defaultValue!=null?null:r&&pr.call(u.childNodes),!a&&r)for(v={},f=0;f<e.attributes.length;f++)v[(A=e.attributes[f]).name]=A.value;for(f in v)A=v[f],f=="dangerouslySetInnerHTML"?h=A:f=="children"||f in M||f=="value"&&"defaultValue"in M||f=="checked"&&"defaultChecked"in M||Wo(e,f,null,A,s);for(f in M)A=M[f],f=="children"?p=A:f=="dangerouslySetInnerHTML"?m=A:f=="value"?$=A:f=="checked"?g=A:a&&typeof A!="function"||v[f]===A||Wo(e,f,A,v[f],s);m?(a||h&&(m.__html==h.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(h&&(e.textContent=""),(b=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Dd.test(b))&&(s="http://www.w3.org/1999/xhtml"),ua(u,p,t,n,o,s,r,i,r?r[0]:n.__k&&Ke(n,0),a,c),r&&r.some(qe)),a&&b!="textarea"||(f="value",b=="progress"&&$==null?e.removeAttribute(f):$==null||$===e[f]&&(b!="progress"||$)||Wo(e,f,$,v[f],s),f="checked",g!=null&&g!=e[f]&&Wo(e,f,g,v[f],s))}else v===M||a&&e.data==M||(e.data=M);return e}function $r(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){Z.__e(s,n)}}function gr(e,t,n){var o,s,r,i;if(Z.unmount&&Z.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||$r(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(a){Z.__e(a,t)}o.__P=o.__n=null}if(o=e.__k)for(i=0;i<o.length;i++)o[i]&&gr(o[i],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(s=qo(o,r=[]))&&(o==e.__e&&r.some(qe),qe(s),qe(o)),qe(e.__e)),e.__e=e.__c=e.__=null}function Ud(e,t,n){return this.constructor(e,n)}function no(e,t){var n,o,s,r;Z.__&&Z.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=to(Xo,{children:[e]}),s=[],r=[],Ar(t,t.__k,o||Ko,Ko,t.namespaceURI,o?null:t.firstChild?pr.call(t.childNodes):null,s,o?o.__e:t.firstChild,n,r),ma(s,t.__k,r),t.__k.props.children=null}function pa(e){function t(n){var o,s;return this.getChildContext||(o=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&o.forEach(function(i){i.__g|=4,fr(i)})},this.sub=function(r){o.add(r);var i=r.componentWillUnmount;r.componentWillUnmount=function(){o.delete(r),i&&i.call(r)}}),n.children}return t.__c="__cC"+aa++,t.__=e,t.Provider=(t.Consumer=function(n,o){return n.children(o)}).contextType=t,t}Z={__e:function(e,t,n,o){for(var s,r,i;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((i=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,o||{}),i=1),i&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw Qo=0,e}},sa=0,Td=function(e){return e!=null&&e.constructor===eo},Go.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Qe({},this.state)),typeof e=="function"&&(e=e(Qe({},n),this.props)),e&&(Qe(n,e),this.__v&&(t&&this.__k.push(t),fr(this)))},Go.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),fr(this))},Go.prototype.render=Xo,Le=[],Qo=0,ra=function(e,t){return e.__v.__b-t.__v.__b},Ho=Symbol(),ia=/(PointerCapture)$|Capture$/i,dr=0,ur={},aa=0;var Aa=function(e,t,n,o){var s;t[0]=0;for(var r=1;r<t.length;r++){var i=t[r++],a=t[r]?(t[0]|=i?1:2,n[t[r++]]):t[++r];i===3?o[0]=a:i===4?o[1]=Object.assign(o[1]||{},a):i===5?(o[1]=o[1]||{})[t[++r]]=a:i===6?o[1][t[++r]]+=a+"":i?(s=e.apply(a,Aa(e,a,n,["",null])),o.push(s),a[0]?t[0]|=2:(t[r-2]=0,t[r]=s)):o.push(a)}return o},ha=new Map;function $a(e){var t=ha.get(this);return t||(t=new Map,ha.set(this,t)),(t=Aa(this,t.get(e)||(t.set(e,t=(function(n){for(var o,s,r=1,i="",a="",c=[0],u=function(h){r===1&&(h||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,h,i):r===3&&(h||i)?(c.push(3,h,i),r=2):r===2&&i==="..."&&h?c.push(4,h,0):r===2&&i&&!h?c.push(5,0,!0,i):r>=5&&((i||!h&&r===5)&&(c.push(r,0,i,s),r=6),h&&(c.push(r,h,0,s),r=6)),i=""},f=0;f<n.length;f++){f&&(r===1&&u(),u(f));for(var m=0;m<n[f].length;m++)o=n[f][m],r===1?o==="<"?(u(),c=[c],r=3):i+=o:r===4?i==="--"&&o===">"?(r=1,i=""):i=o+i[0]:a?o===a?a="":i+=o:o==='"'||o==="'"?a=o:o===">"?(u(),r=1):r&&(o==="="?(r=5,s=i,i=""):o==="/"&&(r<5||n[f][m+1]===">")?(u(),r===3&&(c=c[0]),r=c,(c=c[0]).push(2,0,r),r=0):o===" "||o==="	"||o===`
`||o==="\r"?(u(),r=2):i+=o),r===3&&i==="!--"&&(r=4,c=c[0])}return u(),c})(e)),t),arguments,[])).length>1?t:t[0]}var l=$a.bind(ca);function G(e){return Object.keys(e).filter(t=>e[t]).join(" ")}var ka,It,ga,yr=Object.is,Vo=0,Ma=[],Zo=[],gt=Z,ya=gt.__r,wa=gt.diffed,xa=gt.__c,va=gt.unmount;function so(e){var t=ka++;gt.__h&&gt.__h(It,t,Vo||e),Vo=0;var n=It.__H||(It.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function w(e){return Vo=1,Fd(Ca,e)}function Fd(e,t,n){var o,s=so(2);return s.t=e,s.__c||(s.__=[n?n(t):Ca(void 0,t),function(r){var i=(s.__N||s.__)[0],a=s.t(i,r);yr(i,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=It,It.__f||(It.__f=!0,It.shouldComponentUpdate=(o=It.shouldComponentUpdate,function(r,i,a){var c=this.__H;if(!c)return!0;var u=!1,f=this.props!=r;if(c.__.some(function(h){h.__N&&(u=!0,yr(h.__[0],h.__N[0])||(f=!0))}),o){var m=o.call(this,r,i,a);return u?m||f:m}return!u||f}))),s.__}function k(e,t){var n=so(3);!gt.__s&&xr(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,It.__H.__h.push(n))}function dt(e,t){var n=so(4);!gt.__s&&xr(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,It.__h.push(n))}function D(e){return Vo=5,Ft(function(){return{current:e}},[])}function Ft(e,t){var n=so(7);return xr(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function Sa(e){var t=It.context[e.__c],n=so(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(It)),t.props.value):e.__}function Ea(e){for(var t,n=[],o=function(){try{oo(t)}catch(s){e?gt.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=Zo.shift();)o();Zo=n}function jd(){var e;do for(Ea(1);e=Ma.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(oo),t.__h.some(wr),t.__h=[]}catch(n){t.__h=[],gt.__e(n,e.__v)}}while(Zo.length)}gt.__k=Ea,gt.__r=function(e){ya&&ya(e);var t=e.__c,n=t.__H;n&&(It==t?t.__h=[]:(n.__h.some(oo),n.__h.some(wr)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),It=t,ka=0},gt.diffed=function(e){wa&&wa(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&ba(Ma.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),It=null},gt.__c=function(e,t){t.some(function(n){try{n.__h.some(oo),n.__h=n.__h.filter(function(o){return!o.__||wr(o)})}catch(o){n.__h=[function(){throw o}]}}),xa&&xa(e,t)},gt.unmount=function(e){va&&va(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,ba(Zo.push(s))}else oo(s)}catch(r){t=r}}),o.__H=void 0,t&&gt.__e(t,o.__v))};var _a=typeof requestAnimationFrame=="function";function Wd(e){var t=function(){clearTimeout(n),_a&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=_a&&requestAnimationFrame(t)}function ba(e){e!=1&&ga==gt.requestAnimationFrame||((ga=gt.requestAnimationFrame)||Wd)(jd)}function oo(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function wr(e){e.__c=e.__()}function xr(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!yr(n,e[o])})}function Ca(e,t){return typeof t=="function"?t(e):t}var Ia,vr=(Ia=document.querySelector("meta[name=edition]"))==null?void 0:Ia.getAttribute("content"),Ba=e=>fetch(`bundle/${e}.json?${vr}`).then(t=>t.json());function Vt(e,t){let n;return o=>{let[,s]=w(!1);return k(()=>{n||e().then(r=>(n=r[t],s(!0)),ro)},[]),n?l`<${n} ...${o} />`:null}}function ro(){return dispatchEvent(new Event("unloaded")),new Promise(()=>{})}var Oa,La,Ta,vn=(Ta=(La=(Oa=globalThis.document)==null?void 0:Oa.querySelector("meta[name=server]"))==null?void 0:La.getAttribute("content"))!=null?Ta:"",Da=["language","theme","sound","awake","tips","name"],Hd=50,Gd=8,Na=new Map,Ot=()=>{var e;return(e=O("name"))!=null?e:""},Jo=e=>W("name",e);function bt(e){var o,s;let t=(s=(o=O(`spare.${e}`))==null?void 0:o.split(`
`))!=null?s:[],n=[O(`token.${e}`,"sessionStorage"),O(`token.${e}`),...t];return[...new Set(n)].flatMap(r=>r||[])}function Bt(e,t){let n=bt(e).filter(o=>o!==t);n.length>0&&W(`spare.${e}`,n.slice(0,Gd).join(`
`)),W(`token.${e}`,t)}function Ra(e,t){let[n]=bt(e);Bt(e,t),!(!n||!Ye().includes(e))&&(Bt(e,n),W(`token.${e}`,t,"sessionStorage"))}var Ye=()=>{var e,t;return(t=(e=O("games"))==null?void 0:e.split(" ").filter(Boolean))!=null?t:[]};function Xe(e,t){let n=Ye().filter(o=>o!==e);W("games",(t?[e,...n]:n).slice(0,Hd).join(" "))}var qd=e=>Array.from(e,t=>t.toString(16).padStart(2,"0")).join(""),kt=()=>qd(crypto.getRandomValues(new Uint8Array(16))),za=e=>Da.includes(e)?`iceflow.${e}`:`iceflow@${vn}.${e}`;function _r(e){if(O("adopted",e))return[];try{return Object.entries(window[e]).flatMap(([t,n])=>{var s;let o=(s=/^iceflow\.(.+)/.exec(t))==null?void 0:s[1];return o&&!Da.includes(o)?[[o,n]]:[]})}catch{return[]}}function O(e,t="localStorage"){var n,o;try{return(o=(n=Na.get(e))!=null?n:window[t].getItem(za(e)))!=null?o:void 0}catch{return}}function W(e,t,n="localStorage"){try{window[n].setItem(za(e),t)}catch{Na.set(e,t)}}var _n={};function Pa(e){_n=e}function d(e,t={}){let n=t.count===1&&_n[`${e}.one`]||_n[e];return n===void 0?(console.error(`The catalogue has no "${e}"`),e):n.replace(/\{(\w+)\}/g,(o,s)=>String(t[s]))}var K$=e=>d(e).split(`
`),U=(e,t)=>{var n;return(n=_n[`${e}.${t}`])!=null?n:t};function pt({code:e,args:t,message:n}){if(`record.${t.cause}`in _n){let r=t.rule&&pt({type:"refused",code:t.rule,args:{...t,cause:""},message:n});return d(`refusal.${e}`,{problem:d(`record.${t.cause}`,{...t,rule:r})})}if(!(`refusal.${e}`in _n))return n;let[o,s]=[U("item",`${t.item}`),U("side",`${t.side}`)];return d(`refusal.${e}`,{...t,item:o,side:s})}var C=({name:e="",level:t})=>t?e.replace(/^\S+/,n=>U("bot",n)):e,ut=e=>e.join(d("list.separator"));var Mr={en:"English","zh-Hant":"繁體中文"},Qd=3e3,Wa=matchMedia("(prefers-color-scheme: light)"),kr=new EventTarget,br="",Ua,Fa,ja,ft={language:Ga(O("language")),theme:(Ua=O("theme"))!=null?Ua:"auto",sound:(Fa=O("sound"))!=null?Fa:"on",awake:(ja=O("awake"))!=null?ja:"on"};function Sr(e,t){ft[e]=t,W(e,t),ts()}function es(){let[e,t]=w({...ft});return k(()=>{let n=()=>t({...ft});return kr.addEventListener("change",n),()=>kr.removeEventListener("change",n)},[]),e}function Ha(){let e=new URL(location.href),t=e.searchParams.get("lang");return t!==null&&(W("language",ft.language=Ga(t)),e.searchParams.delete("lang"),history.replaceState(null,"",e.href)),Wa.addEventListener("change",ts),ts()}async function ts(){let e=Wa.matches?"light":"dark";document.documentElement.dataset.theme=ft.theme==="auto"?e:ft.theme;let{language:t}=ft;if(t!==br){let n=await Ba(t).catch(br?()=>null:ro);if(!n)return void setTimeout(ts,Qd);if(t!==ft.language)return;Pa(n),br=document.documentElement.lang=t}kr.dispatchEvent(new Event("change"))}function Ga(e){let t=[e!=null?e:"",...navigator.languages].find(n=>/^(en|zh)\b/i.test(n));return t!=null&&t.toLowerCase().startsWith("zh")?"zh-Hant":"en"}var ns=[],bn=0,Te=()=>bn>0,qa=e=>bn?ns[bn]:e;function Qa(){bn=bn+1<ns.length?bn+1:0}function Ka(e,{named_url:t,local:n}){let{protocol:o,hostname:s,port:r}=new URL(e);if(o!=="ws:"||!/^(?!127\.)[\d.]+$|^\[(?!::1\])/.test(s))return;let i=[n&&"127.0.0.1",t&&new URL(t).hostname];ns=[...new Set([e,...ns,...i.flatMap(a=>a?`ws://${a}:${r||80}/ws`:[])])]}function os(){let[e,t]=w(location.search);return k(()=>{let n=()=>t(location.search);return addEventListener("popstate",n),()=>removeEventListener("popstate",n)},[]),new URLSearchParams(e)}var Ya=e=>(e==null?void 0:e.normalize("NFKC").trim().toUpperCase().split(/[^\w]/)[0])||null,io=e=>Ya(e.get("table")),Er=e=>Ya(e.get("event")),vt=e=>`?event=${encodeURIComponent(e)}`;function Xa(){let e=location.href.replace(/([.,;:!)\]']|%22|%E2%80%..|%E3%80%..|%EF%BC%..)+$/i,"");e!==location.href&&history.replaceState(null,"",e)}function Va(){let e=new URLSearchParams(location.hash.slice(1)),[t,n]=[e.get("host"),e.get("seat")],o=io(new URLSearchParams(location.search)),s=e.get("player");s&&W("invitation",s,"sessionStorage"),t&&W("host",t),n&&o&&Ra(o,n);let[r,i]=[e.get("organiser"),Er(new URLSearchParams(location.search))];r&&i&&Bt(i,r),(t||n||s||r)&&history.replaceState(null,"",location.pathname+location.search)}function nt(e,t=!1){return`?table=${encodeURIComponent(e)}${t?"&watch":""}`}function se(e,t){let{hostname:n}=location,o=Te()||/^(localhost|127\..*|0\.0\.0\.0|\[::1?\]|iceflow(-\d+)?\.local)$/.test(n)||e.local&&/^[\d.]+$|^\[/.test(n);return new URL(t,o?e.url:location.href).href}function fe(e){history.pushState(null,"",e),dispatchEvent(new PopStateEvent("popstate")),scrollTo(0,0)}function rg(e){history.replaceState(null,"",e),dispatchEvent(new PopStateEvent("popstate"))}function et(e){e.ctrlKey||e.metaKey||e.shiftKey||(e.preventDefault(),fe(e.currentTarget.href))}function jt(e=nt){let[t,n]=w(!1),o=D({busy:!1,here:!0}).current;return k(()=>()=>{o.here=!1},[]),[t,async s=>{if(o.busy)return;n(o.busy=!0);let r=await s();n(o.busy=!1),r&&o.here&&fe(e(r))}]}function kn(e){k(()=>{document.title=e},[e])}var Za=e=>e?`?puzzle=${encodeURIComponent(e)}`:"?puzzle";var Ja="button, a, label, .move-list li, .backdrop";var Zt,Cr=new WeakMap;function tc(e){var t;return Zt=(t=Cr.get(e))!=null?t:Zt,Cr.has(e)}function ec(){function e(n){if(!n.detail||!(n.target instanceof Element))return;let{clientX:o,clientY:s,timeStamp:r}=n,i=n.target.closest(Ja),a=Zt&&r-Zt.time<800&&Math.hypot(o-Zt.x,s-Zt.y)<24;if(a&&Zt&&Cr.set(n,Zt),a&&i&&!Kd(Zt==null?void 0:Zt.then.get(i),i,o,s)){n.preventDefault(),n.stopPropagation();return}let c=[...document.querySelectorAll(Ja)];Zt={x:o,y:s,time:r,then:new Map(c.map(u=>[u,nc(u)]))}}function t(n){n.repeat&&n.key==="Enter"&&(n.preventDefault(),n.stopPropagation())}addEventListener("click",e,{capture:!0}),addEventListener("keydown",t,{capture:!0})}var nc=e=>({box:e.getBoundingClientRect(),job:`${e.getAttribute("aria-label")} ${e.textContent}`});function Kd(e,t,n,o){if((e==null?void 0:e.job)!==nc(t).job)return!1;let{left:s,right:r,top:i,bottom:a}=e.box;return n>=s&&n<=r&&o>=i&&o<=a}function oc(e){let t=new MutationObserver(n=>{if(!n.some(Yd))return;t.disconnect();let o=Z.vnode;Z.vnode=s=>{let r=hr(s.props.children).filter(i=>typeof i!="object");typeof s.type=="string"&&r.join("").trim()&&(s.key=`${s.key} ${r.join(`
`)}`),o==null||o(s)}});t.observe(e,{childList:!0,subtree:!0})}var Yd=({addedNodes:[e],removedNodes:[t]})=>(e==null?void 0:e.nodeName)==="FONT"||!!(e&&(t==null?void 0:t.nodeName)==="#text");var Mt=50*Math.sqrt(3),De=["N","NE","SE","S","SW","NW"];function R(e,t){let{x:n,y:o}=e.hexes[t];return{x:n*50,y:o*50}}function ht(e){let t=Object.values(e.hexes),[n,o,s]=[50*1.3,Mt*.8,Mt*.6];return{x:-n,y:-o,width:Math.max(...t.map(r=>r.x))*50+2*n,height:Math.max(...t.map(r=>r.y))*50+o+s}}var _t=e=>De.indexOf(e)*60;function St(e,t,n){let o=t*Math.PI/180;return{x:e.x+n*Math.sin(o),y:e.y-n*Math.cos(o)}}var ao={x:0,y:0},it=e=>e.map(({x:t,y:n})=>`${t.toFixed(1)},${n.toFixed(1)}`).join(" "),Wt=(e,t=ao)=>it(De.map(n=>St(t,_t(n)-30,e)));function Ir(e,{x:t,y:n}){let o=s=>Math.hypot(R(e,s).x-t,R(e,s).y-n);return Object.keys(e.hexes).reduce((s,r)=>o(r)<o(s)?r:s)}var X=({x:e,y:t})=>`translate(${e} ${t})`,we=({x:e,y:t})=>`translate(${e}px, ${t}px)`;function yt(e,t){let n=[...e].reduce((o,s)=>o*31+s.charCodeAt(0),t);return Math.abs(Math.sin(n*12.9898)*43758.5453)%1}function sc(e,t){return{explorers:t.explorers.map((n,o)=>{var s;return Xd((s=e==null?void 0:e.explorers[o])!=null?s:[],n)}),degrees:Object.fromEntries(Object.values(t.floes).map(({id:n,turned:o})=>{var i;let s=(i=e==null?void 0:e.degrees[n])!=null?i:o*60,r=((o*60-s)%360+360)%360;return[n,s+(r>180?r-360:r)]}))}}function Xd(e,t){let n=[...t];return[...e.map(s=>{let r=n.indexOf(s);return r<0?void 0:n.splice(r,1)[0]}).flatMap(s=>{var r;return(r=s!=null?s:n.shift())!=null?r:[]}),...n]}var rc={x:0,y:30},Vd=[[-24],[-24,24],[-29,0,29],[-33,-12,12,33]];function ic(e,t,n){let o=sc(n,t),s=o.explorers.flatMap((i,a)=>i.map((c,u)=>({piece:`explorer ${a} ${u}`,seat:a,hex:c}))),r=s.map(i=>{let a=s.filter(({hex:u})=>u===i.hex),c=Zd(e,t,i.hex,a.indexOf(i),a.length);return{...i,spot:c}});return{...o,game:t,everyone:r}}var ss=e=>`${we(e)} scale(${e.size})`,ac=(e,t,n)=>e.hexes[n].kind==="station"||t.explorers.some(o=>o.includes(n));function cc(e,t,n){let o=e-(t-1)/2,[s,r]=n?[18+e*4,-20+e*17]:[5+o*16,-11+o*17];return{x:s,y:r,size:n||t>1?.72:.9}}function Zd(e,t,n,o,s){var $;let{x:r,y:i}=R(e,n),{rope:a,fish:c,bear:u}=($=t.items[n])!=null?$:{},{kind:f}=e.hexes[n],m=s>2?.85:s>1||u?1.05:1.15;if(f==="camp"){let g=Vd[s-1][o];return{x:r+g,y:i+(Math.abs(g)<20?-6:12),size:m}}let h=n in t.floes,p=(o-(s-1)/2)*Math.min(h?26:32,60/Math.max(s-1,1)),A=h&&(s>1||u)?8:0;return{x:r+A+(u?p*.7-15:p),y:i+(f==="station"?13:a||c?-6:2),size:m}}var[Jd,tm]=[450,170],rs=matchMedia("(prefers-reduced-motion: reduce)"),Br=pa(null);function lc({board:e,game:t,drawings:n,latest:o,deciding:s,plain:r}){var m;let i=D(null),a=D(null),c=((m=a.current)==null?void 0:m.board)===e?a.current.layout:null,u=Ft(()=>ic(e,t,c),[e,t]),f=em(i,e,!r&&!rs.matches);return dt(()=>{var p;if(a.current={board:e,layout:u},!c||!i.current||rs.matches)return;let h={board:e,drawings:n,latest:o,before:c,after:u};nm(i.current,h),(p=f.current)==null||p.follow(h)},[u]),dt(()=>{var h;s&&((h=f.current)==null?void 0:h.uncover())},[s,u]),{picture:i,layout:u}}function em(e,t,n){let[o,s]=[Sa(Br),D(null)];return k(()=>{if(!n||!o)return;let r=!0;return o().then(({Director:i})=>{r&&e.current&&(s.current=new i(e.current))},()=>{}),()=>{var i;r=!1,(i=s.current)==null||i.leave(),s.current=null}},[t,n]),s}function nm(e,{board:t,latest:n,before:o,after:s}){var f,m;let r=(h,p)=>{if(p[0]===p[p.length-1])return;let A=Jd+(p.length-2)*tm;for(let $ of e.querySelectorAll(`[data-piece="${h}"]`))$.animate({transform:p},{duration:A,easing:"ease-in-out"})},{path:i=[],at:a,to:c}=(f=n.find(h=>h.path))!=null?f:{};for(let{piece:h,hex:p,spot:A}of s.everyone){let $=o.everyone.find(v=>v.piece===h),y=(($==null?void 0:$.hex)===a&&p===c?i.slice(1,-1):[]).map(v=>({...R(t,v),size:1}));$&&r(h,[$.spot,...y,A].map(ss))}let u=new Map(Object.entries(o.game.floes).map(([h,{id:p}])=>[p,h]));for(let[h,{id:p}]of Object.entries(s.game.floes)){let A=[(m=u.get(p))!=null?m:h,h].map($=>we(R(t,$)));r(`floe ${p}`,A)}}var fc={moments:[],slots:[],old:0,best:[],journeys:[]},om=3200,Or=6e3,sm=1800,rm=2;function dc(e,t,n){let{kept:o,step_count:s,stakes:r,leader:i,best:a=[],journeys:c=[]}=t,u=[...e.moments.slice(0,o),...t.moments],f=t.moments.filter(m=>m.step_count>e.old);return{...e,moments:u,stakes:r,leader:i,journeys:c,slots:f.length>0?im(e.slots,f,n):e.slots,old:Math.max(e.old,s),best:a.map(m=>u[m])}}function mc(e,{step_count:t,options:n},o){let s=o.filter(({kind:i,seat:a})=>a!==void 0&&i!=="end").pop(),r=n.quick_start&&o.some(({kind:i})=>i==="station");return{...e,slots:e.slots.filter(({moment:i})=>i.step_count<=t),old:Math.min(e.old,t),deed:o.length===0||r?void 0:s!=null?s:e.deed}}function pc(e,{step_count:t,result:n},o){var i;let r={kind:"result",seat:(i=n==null?void 0:n.winner)!=null?i:0,step_count:t,start:t,weight:100};return{...e,slots:[{moment:r,from:o,until:o+Or}]}}var is=({slots:e},t)=>e.find(({from:n,until:o})=>n<=t&&t<o);function im(e,t,n){let o=t.find(({kind:c})=>c==="win");if(o)return[{moment:o,from:n,until:n+Or}];if(e.some(({moment:c})=>c.kind==="result"))return e;let s=[...e.flatMap(({moment:c,from:u})=>u>n?c:[]),...t],r=[...s].sort((c,u)=>u.weight-c.weight),i=s.filter(c=>r.indexOf(c)<rm),a=e.filter(({from:c,until:u})=>c<=n&&n<u).map(c=>({...c,until:Math.max(n,c.from+uc(c.moment,!0))}));return i.forEach((c,u)=>{var m,h;let f=(h=(m=a[a.length-1])==null?void 0:m.until)!=null?h:n;a.push({moment:c,from:f,until:f+uc(c,u<i.length-1)})}),a}var uc=({way:e},t)=>e?Or/(t?2:1):t?sm:om;var am=[],cm=200,lm=24;function Lr({seq:e,board:t,view:n},o){var i,a,c,u,f,m;let s=(o==null?void 0:o.view.code)===n.code?o:null,r=s?s.steps.length-Math.abs(((i=n.undos)!=null?i:0)-((a=s.view.undos)!=null?a:0)):0;return{seq:e,board:s!=null&&s.view.game?s.board:t,view:n,role:(c=s==null?void 0:s.role)!=null?c:{seats:[],owner:!1},offer:s==null?void 0:s.offer,steps:(u=s==null?void 0:s.steps.slice(0,Math.max(Math.min(r,n.step_count),0)))!=null?u:[],latest:[],chat:s&&s.view.chat_edition===n.chat_edition?s.chat:[],edition:{},story:{...(f=s==null?void 0:s.story)!=null?f:fc,stakes:void 0,deed:void 0,old:n.step_count},reactions:(m=s==null?void 0:s.reactions)!=null?m:[]}}function vg({board:e,view:t,steps:n,choices:o}){return{...Lr({type:"snapshot",seq:0,board:e,view:t},null),role:{seats:[0],owner:!1},steps:n,latest:n.slice(-1),offer:{type:"choices",revision:t.revision,choices:o}}}function $c(e,t){var s,r;let{steps:n,view:o}=e;switch(t.type){case"diff":{if(t.seq!==e.seq+1)return null;let i=cs(o,t.patch),a=n.length===o.step_count?t.steps:[],{said:c,news:u=[]}=t,f=i.chat_edition===o.chat_edition?e.chat:[],m=i.revision===o.revision,h=m?e.story:mc(e.story,i,t.steps);return{...e,seq:t.seq,heard:c||u.length>0?{news:u,said:c}:e.heard,view:i,story:i.result&&!o.result?pc(h,i,Date.now()):h,steps:m?n:[...n,...a].slice(0,i.step_count),latest:m?e.latest:t.steps,chat:(c==null?void 0:c.number)===co(e)+1?hc(e,[c]):f}}case"chat":return t.table===o.code?{...e,chat:hc(e,t.lines)}:e;case"steps":return t.table!==o.code||t.after>n.length?e:{...e,steps:[...n,...t.steps.slice(n.length-t.after)].slice(0,o.step_count)};case"commentary":return t.table===o.code?{...e,story:dc(e.story,t,Date.now())}:e;case"reaction":{let{reactions:i}=e,a={kind:t.kind,number:((r=(s=i[i.length-1])==null?void 0:s.number)!=null?r:0)+1};return{...e,reactions:[...i,a].slice(-lm)}}case"role":return{...e,role:t};case"choices":return{...e,offer:t};default:return e}}function Mn({offer:e,view:t,role:n}){var r,i,a;let o=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1;return n.seats.includes(o)&&!t.seats[o].out&&(e==null?void 0:e.revision)===t.revision?e.choices:am}function as({role:e},t,n){var o;return(o=e.may)==null?void 0:o.find(s=>s.intent===t&&s.seat===n)}var co=({chat:e})=>{var t,n;return(n=(t=e[e.length-1])==null?void 0:t.number)!=null?n:0};function hc(e,t){let n=t.filter(({number:o})=>o>co(e));return[...e.chat,...n].slice(-cm)}function cs(e,t){if(!Ac(t))return t;let n=Ac(e)?{...e}:{};for(let[o,s]of Object.entries(t))s===null?delete n[o]:n[o]=cs(n[o],s);return n}function Ac(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var um=200,Ne,Sn,uo,fo,xe,gc,lo,ls=class{constructor(t,n,o){z(this,xe);Oe(this,"followed",{});z(this,Ne,new Map);z(this,Sn);z(this,uo);z(this,fo);P(this,Sn,t),P(this,uo,n),P(this,fo,o)}tokens(t){let[n,o]=[x(this,uo).call(this),bt(t)[0],O("host")].filter(Boolean);return{token:n,key:o}}want(t,n){var r;let o=(r=x(this,Ne).get(t))!=null?r:{tops:[]};x(this,Ne).set(t,o),o.tops.push(n),this.follow();let s=()=>{o.tops.splice(o.tops.indexOf(n),1),o.tops.length>0?this.follow():_(this,xe,gc).call(this,t)};return()=>{setTimeout(s,um)}}follow(t=!1){for(let[n,o]of x(this,Ne)){let s=Math.max(...o.tops),r={...this.tokens(n),top:s<1/0?s:void 0};o.as===JSON.stringify(r)&&!t||(o.as=JSON.stringify(r),x(this,Sn).askOnce({type:"follow_event",event:n,...r}).then(i=>{(i==null?void 0:i.type)==="refused"&&_(this,xe,lo).call(this,n,{view:void 0,refused:i})}))}}hear(t){var n,o,s;if(t.type==="event_snapshot")_(this,xe,lo).call(this,t.event,{view:t.event_view,refused:void 0}),t.event_view||this.follow(!0);else if(t.type==="event_diff"){let r=(n=this.followed[t.event])==null?void 0:n.view;r&&_(this,xe,lo).call(this,t.event,{view:cs(r,t.patch)})}else t.type==="event_role"&&(((s=(o=this.followed[t.event])==null?void 0:o.view)==null?void 0:s.status)!=="finished"&&t.entrant!==void 0&&W("event",t.event),_(this,xe,lo).call(this,t.event,{role:t}))}};Ne=new WeakMap,Sn=new WeakMap,uo=new WeakMap,fo=new WeakMap,xe=new WeakSet,gc=function(t){x(this,Ne).delete(t),delete this.followed[t],x(this,Sn).askOnce({type:"unfollow_event",event:t})},lo=function(t,n){x(this,Ne).has(t)&&(this.followed[t]={role:{event:t},...this.followed[t],...n},x(this,fo).call(this))};var fm=32,Ve,En,Cn,Ze,us=class{constructor(t,n){z(this,Ve);z(this,En,0);z(this,Cn,kt());z(this,Ze,[]);var o;this.code=t,P(this,Ve,n),this.token=(o=bt(t)[0])!=null?o:x(this,Cn)}async watch(t,n,o){var K,j,q,Y,Q;let[s,...r]=o,i=!x(this,Ve)&&(s==null?void 0:s.token)||x(this,Cn),a=++cr(this,En)._,c=[...x(this,Ze),x(this,Cn)].includes(this.token)?[]:[this.token];P(this,Ze,o.map(E=>E.token));let u=async E=>{let T=E.length>0?[...new Set(E)].slice(0,fm):void 0,H=O("host")||void 0,N=await t.askOnce({type:"watch",table:this.code,token:i,others:T,host:H});if(!(a!==x(this,En)||!N))return this.token=[i,...T!=null?T:[]][N.type==="watching"?N.chosen:0],N},f=x(this,Ve)?[]:[...c,...bt(this.code)],m=await u(f);if(!m||m.type==="refused")return m;if(x(this,Ve))return;let{earlier:h=[],event:p,seats:A=[]}=(j=(K=n())==null?void 0:K.view)!=null?j:{},$=[...h,...p?[p]:[]].flatMap(bt),g=(Y=(q=n())==null?void 0:q.role.seats)!=null?Y:[],y=g.filter(E=>r.some(({number:T})=>T===A[E].player)),v=this.token!==i&&g.length>0&&y.length===g.length,M=v?[]:g.length===0&&$.length>0&&[...f,...$];if(M&&!await u(M))return;let b=(Q=n())==null?void 0:Q.role,I=!!(b!=null&&b.seats.length||b!=null&&b.owner);(I||b!=null&&b.notice)&&this.keep(),v||Xe(this.code,I&&!x(this,Ze).includes(this.token))}keep(){[...x(this,Ze),...bt(this.code)].includes(this.token)||Bt(this.code,this.token)}stop(){cr(this,En)._++}};Ve=new WeakMap,En=new WeakMap,Cn=new WeakMap,Ze=new WeakMap;var dm=3e3,mm=["iPhone","iPad","Android","CrOS","Windows","Macintosh","Linux"],pm=["Edg","SamsungBrowser","Firefox","FxiOS","CriOS","Chrome","Safari"],hm={CrOS:"Chromebook",Macintosh:"Mac",Edg:"Edge",SamsungBrowser:"Samsung Internet",FxiOS:"Firefox",CriOS:"Chrome"};function fs(e=navigator.userAgent,t=navigator.maxTouchPoints){let n=t>1?e.replace("Macintosh","iPad"):e;return[mm,pm].flatMap(s=>{var r;return(r=s.find(i=>n.includes(i)))!=null?r:[]}).map(s=>{var r;return(r=hm[s])!=null?r:s}).join(", ")||void 0}var Tr=e=>wc(`servers/${vn}/secrets`,e);async function yc(){let t=O("players")===void 0&&!O("adopted")&&vn.length===16?wc("device/secrets",[]):[];return(await Promise.all([Tr([]),t])).flat()}async function wc(e,t){if(Te())return[];let n={"Iceflow-Secrets":t.join(" ")||"none"},o=fetch(e,{headers:n}).then(r=>r.json()),s=new Promise(r=>setTimeout(r,dm,[]));return Promise.race([o.catch(()=>[]),s])}var Dr=12,Re=()=>{var e,t;return(t=(e=O("players"))==null?void 0:e.split(`
`).filter(Boolean))!=null?t:[]},ds=e=>W("players",[...new Set(e)].slice(0,Dr).join(`
`)),xc=e=>e.length>0&&ds([...Re(),...e]),Am=()=>O("playing","sessionStorage");function vc(e){ds([e,...Re()]),W("playing",e,"sessionStorage")}var ve,Ao,Je,tn,$o,ps,In,V,_c,Nr,mo,bc,kc,Rr,po,zr,ho,ms=class{constructor(t,n,o){z(this,V);Oe(this,"state",{players:[],barred:!1,proof:null});z(this,ve);z(this,Ao);z(this,Je);z(this,tn,[]);z(this,$o,[]);z(this,ps,Re().length===0&&yc().then(xc));z(this,In,new Map);P(this,ve,t),P(this,Ao,n),P(this,Je,o)}get me(){return this.state.players[0]}async refresh(){var a,c;Re().length===0&&await x(this,ps),await _(this,V,_c).call(this);let[t,n]=[Re(),fs()],s=(await Promise.all(t.map(u=>x(this,ve).call(this,{type:"identify",token:u,label:n})))).map(u=>u.type==="you"?u:void 0);P(this,tn,s.flatMap((u,f)=>u!=null&&u.player?{...u.player,token:t[f]}:[])),_(this,V,Nr).call(this,s.some(u=>u==null?void 0:u.barred));let r=t.filter((u,f)=>{var m,h;return((m=s[f])==null?void 0:m.player)||((h=s[f])==null?void 0:h.barred)});r.some(u=>!x(this,$o).includes(u))&&Tr(P(this,$o,r)).then(xc);let i=s[t.indexOf((c=(a=this.state.proof)==null?void 0:a.token)!=null?c:"")];i&&_(this,V,kc).call(this,i)}named(t){var o;let n=(o=x(this,In).get(t))!=null?o:_(this,V,bc).call(this,t);return x(this,In).set(t,n),n.finally(()=>x(this,In).delete(t))}async prove(t){let{proof:n}=this.state;if(!n)return;let{token:o,name:s}=n,r=await x(this,ve).call(this,{type:"sign_in",token:o,name:s,pin:t,label:fs()});if(r.type==="refused")return r;await this.refresh()}giveUp(){this.state.proof&&!this.state.proof.claim&&_(this,V,po).call(this,this.state.proof.token),_(this,V,zr).call(this,null)}choose(t){vc(t),_(this,V,Nr).call(this,this.state.barred)}async leave({number:t}){for(let{token:n}of x(this,tn).filter(o=>o.number===t)){let o=await x(this,ve).call(this,{type:"sign_out",token:n});if(o.type==="refused")return x(this,Je).call(this,o);_(this,V,po).call(this,n)}await this.refresh()}};ve=new WeakMap,Ao=new WeakMap,Je=new WeakMap,tn=new WeakMap,$o=new WeakMap,ps=new WeakMap,In=new WeakMap,V=new WeakSet,_c=async function(){let t=O("invitation","sessionStorage");if(!t)return;W("invitation","","sessionStorage");let n=_(this,V,Rr).call(this),o=await x(this,ve).call(this,{type:"sign_in",token:n,invitation:t,label:fs()});o.type==="refused"?(_(this,V,po).call(this,n),x(this,Je).call(this,o)):vc(n)},Nr=function(t){var r;let o=[...x(this,tn).filter(({token:i})=>i===Am()),...x(this,tn)].filter((i,a,c)=>c.findIndex(({number:u})=>u===i.number)===a),[s]=o;(s||t||O("named"))&&Jo((r=s==null?void 0:s.name)!=null?r:""),W("named",s?"1":""),s&&W("playing",s.token,"sessionStorage"),_(this,V,ho).call(this,{players:o,barred:s?!!s.banned:t})},mo=function(t){let n=t.trim().toLowerCase(),o=this.state.players.find(s=>s.name.toLowerCase()===n);return o&&{name:o.name,player:o.token}},bc=async function(t){var i;let n=_(this,V,mo).call(this,t);if(n)return n;let o=_(this,V,Rr).call(this),s=await x(this,ve).call(this,{type:"enrol",token:o,name:t});if(await this.refresh(),s.type==="you"&&s.player)return{name:s.player.name,player:o};let r=s.type==="refused"&&s.code==="name_taken"&&s.args.name;return r&&!_(this,V,mo).call(this,r)?(this.giveUp(),new Promise(a=>_(this,V,ho).call(this,{proof:{name:r,token:o,settle:a}}))):(_(this,V,po).call(this,o),r?(i=_(this,V,mo).call(this,r))!=null?i:null:s.type==="refused"&&s.code==="too_many_players"?{name:t}:(s.type==="refused"&&x(this,Je).call(this,s),null))},kc=function({player:t,claim:n,denied:o}){var i;let s=this.state.proof;if(t)return _(this,V,zr).call(this,(i=_(this,V,mo).call(this,t.name))!=null?i:null);let r=o?"denied":s.claim?"lapsed":s.outcome;_(this,V,ho).call(this,{proof:{...s,claim:n,outcome:n?void 0:r}})},Rr=function(){let[t,n]=[kt(),this.state.players.map(s=>s.token)],o=Re().length<Dr?Re():n.slice(0,Dr-1);return ds([...o,t]),t},po=function(t){ds(Re().filter(n=>n!==t))},zr=function(t){var n;(n=this.state.proof)==null||n.settle(t),_(this,V,ho).call(this,{proof:null})},ho=function(t){this.state={...this.state,...t},x(this,Ao).call(this)};function Mc(e){let t=e.length,n=0,o=0;for(;o<t;){let s=e.charCodeAt(o++);if((s&4294967168)===0){n++;continue}else if((s&4294965248)===0)n+=2;else{if(s>=55296&&s<=56319&&o<t){let r=e.charCodeAt(o);(r&64512)===56320&&(++o,s=((s&1023)<<10)+(r&1023)+65536)}(s&4294901760)===0?n+=3:n+=4}}return n}function $m(e,t,n){let o=e.length,s=n,r=0;for(;r<o;){let i=e.charCodeAt(r++);if((i&4294967168)===0){t[s++]=i;continue}else if((i&4294965248)===0)t[s++]=i>>6&31|192;else{if(i>=55296&&i<=56319&&r<o){let a=e.charCodeAt(r);(a&64512)===56320&&(++r,i=((i&1023)<<10)+(a&1023)+65536)}(i&4294901760)===0?(t[s++]=i>>12&15|224,t[s++]=i>>6&63|128):(t[s++]=i>>18&7|240,t[s++]=i>>12&63|128,t[s++]=i>>6&63|128)}t[s++]=i&63|128}}var gm=new TextEncoder,ym=50;function wm(e,t,n){gm.encodeInto(e,t.subarray(n))}function Sc(e,t,n){e.length>ym?wm(e,t,n):$m(e,t,n)}var xm=4096;function Pr(e,t,n){let o=t,s=o+n,r=[],i="";for(;o<s;){let a=e[o++];if((a&128)===0)r.push(a);else if((a&224)===192){let c=e[o++]&63;r.push((a&31)<<6|c)}else if((a&240)===224){let c=e[o++]&63,u=e[o++]&63;r.push((a&31)<<12|c<<6|u)}else if((a&248)===240){let c=e[o++]&63,u=e[o++]&63,f=e[o++]&63,m=(a&7)<<18|c<<12|u<<6|f;m>65535&&(m-=65536,r.push(m>>>10&1023|55296),m=56320|m&1023),r.push(m)}else r.push(a);r.length>=xm&&(i+=String.fromCharCode(...r),r.length=0)}return r.length>0&&(i+=String.fromCharCode(...r)),i}var vm=new TextDecoder,_m=200;function bm(e,t,n){let o=e.subarray(t,t+n);return vm.decode(o)}function Ec(e,t,n){return n>_m?bm(e,t,n):Pr(e,t,n)}var en=class{type;data;constructor(t,n){this.type=t,this.data=n}};var Dt=class e extends Error{constructor(t){super(t);let n=Object.create(e.prototype);Object.setPrototypeOf(this,n),Object.defineProperty(this,"name",{configurable:!0,enumerable:!1,value:e.name})}};function Cc(e,t,n){let o=n/4294967296,s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function hs(e,t,n){let o=Math.floor(n/4294967296),s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function As(e,t){let n=e.getInt32(t),o=e.getUint32(t+4);return n*4294967296+o}function Ic(e,t){let n=e.getUint32(t),o=e.getUint32(t+4);return n*4294967296+o}var km=-1,Mm=4294967296-1,Sm=17179869184-1;function Em({sec:e,nsec:t}){if(e>=0&&t>=0&&e<=Sm)if(t===0&&e<=Mm){let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,e),n}else{let n=e/4294967296,o=e&4294967295,s=new Uint8Array(8),r=new DataView(s.buffer);return r.setUint32(0,t<<2|n&3),r.setUint32(4,o),s}else{let n=new Uint8Array(12),o=new DataView(n.buffer);return o.setUint32(0,t),hs(o,4,e),n}}function Cm(e){let t=e.getTime(),n=Math.floor(t/1e3),o=(t-n*1e3)*1e6,s=Math.floor(o/1e9);return{sec:n+s,nsec:o-s*1e9}}function Im(e){if(e instanceof Date){let t=Cm(e);return Em(t)}else return null}function Bm(e){let t=new DataView(e.buffer,e.byteOffset,e.byteLength);switch(e.byteLength){case 4:return{sec:t.getUint32(0),nsec:0};case 8:{let n=t.getUint32(0),o=t.getUint32(4),s=(n&3)*4294967296+o,r=n>>>2;return{sec:s,nsec:r}}case 12:{let n=As(t,4),o=t.getUint32(0);return{sec:n,nsec:o}}default:throw new Dt(`Unrecognized data size for timestamp (expected 4, 8, or 12): ${e.length}`)}}function Om(e){let t=Bm(e);return new Date(t.sec*1e3+t.nsec/1e6)}var Bc={type:km,encode:Im,decode:Om};var $s=class $s{__brand;builtInEncoders=[];builtInDecoders=[];encoders=[];decoders=[];constructor(){this.register(Bc)}register({type:t,encode:n,decode:o}){if(t>=0)this.encoders[t]=n,this.decoders[t]=o;else{let s=-1-t;this.builtInEncoders[s]=n,this.builtInDecoders[s]=o}}tryToEncode(t,n){for(let o=0;o<this.builtInEncoders.length;o++){let s=this.builtInEncoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=-1-o;return new en(i,r)}}}for(let o=0;o<this.encoders.length;o++){let s=this.encoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=o;return new en(i,r)}}}return t instanceof en?t:null}decode(t,n,o){let s=n<0?this.builtInDecoders[-1-n]:this.decoders[n];return s?s(t,n,o):new en(n,t)}};Oe($s,"defaultCodec",new $s);var Bn=$s;function Lm(e){return e instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&e instanceof SharedArrayBuffer}function go(e){return e instanceof Uint8Array?e:ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):Lm(e)?new Uint8Array(e):Uint8Array.from(e)}var Tm=100,Dm=2048,gs=class e{extensionCodec;context;useBigInt64;maxDepth;initialBufferSize;sortKeys;forceFloat32;ignoreUndefined;forceIntegerToFloat;pos;view;bytes;entered=!1;constructor(t){var n,o,s,r,i,a,c,u;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:Bn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.maxDepth=(s=t==null?void 0:t.maxDepth)!=null?s:Tm,this.initialBufferSize=(r=t==null?void 0:t.initialBufferSize)!=null?r:Dm,this.sortKeys=(i=t==null?void 0:t.sortKeys)!=null?i:!1,this.forceFloat32=(a=t==null?void 0:t.forceFloat32)!=null?a:!1,this.ignoreUndefined=(c=t==null?void 0:t.ignoreUndefined)!=null?c:!1,this.forceIntegerToFloat=(u=t==null?void 0:t.forceIntegerToFloat)!=null?u:!1,this.pos=0,this.view=new DataView(new ArrayBuffer(this.initialBufferSize)),this.bytes=new Uint8Array(this.view.buffer)}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,maxDepth:this.maxDepth,initialBufferSize:this.initialBufferSize,sortKeys:this.sortKeys,forceFloat32:this.forceFloat32,ignoreUndefined:this.ignoreUndefined,forceIntegerToFloat:this.forceIntegerToFloat})}reinitializeState(){this.pos=0}encodeSharedRef(t){if(this.entered)return this.clone().encodeSharedRef(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.subarray(0,this.pos)}finally{this.entered=!1}}encode(t){if(this.entered)return this.clone().encode(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.slice(0,this.pos)}finally{this.entered=!1}}doEncode(t,n){if(n>this.maxDepth)throw new Error(`Too deep objects in depth ${n}`);t==null?this.encodeNil():typeof t=="boolean"?this.encodeBoolean(t):typeof t=="number"?this.forceIntegerToFloat?this.encodeNumberAsFloat(t):this.encodeNumber(t):typeof t=="string"?this.encodeString(t):this.useBigInt64&&typeof t=="bigint"?this.encodeBigInt64(t):this.encodeObject(t,n)}ensureBufferSizeToWrite(t){let n=this.pos+t;this.view.byteLength<n&&this.resizeBuffer(n*2)}resizeBuffer(t){let n=new ArrayBuffer(t),o=new Uint8Array(n),s=new DataView(n);o.set(this.bytes),this.view=s,this.bytes=o}encodeNil(){this.writeU8(192)}encodeBoolean(t){t===!1?this.writeU8(194):this.writeU8(195)}encodeNumber(t){!this.forceIntegerToFloat&&Number.isSafeInteger(t)?t>=0?t<128?this.writeU8(t):t<256?(this.writeU8(204),this.writeU8(t)):t<65536?(this.writeU8(205),this.writeU16(t)):t<4294967296?(this.writeU8(206),this.writeU32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(207),this.writeU64(t)):t>=-32?this.writeU8(224|t+32):t>=-128?(this.writeU8(208),this.writeI8(t)):t>=-32768?(this.writeU8(209),this.writeI16(t)):t>=-2147483648?(this.writeU8(210),this.writeI32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(211),this.writeI64(t)):this.encodeNumberAsFloat(t)}encodeNumberAsFloat(t){this.forceFloat32?(this.writeU8(202),this.writeF32(t)):(this.writeU8(203),this.writeF64(t))}encodeBigInt64(t){t>=BigInt(0)?(this.writeU8(207),this.writeBigUint64(t)):(this.writeU8(211),this.writeBigInt64(t))}writeStringHeader(t){if(t<32)this.writeU8(160+t);else if(t<256)this.writeU8(217),this.writeU8(t);else if(t<65536)this.writeU8(218),this.writeU16(t);else if(t<4294967296)this.writeU8(219),this.writeU32(t);else throw new Error(`Too long string: ${t} bytes in UTF-8`)}encodeString(t){let o=Mc(t);this.ensureBufferSizeToWrite(5+o),this.writeStringHeader(o),Sc(t,this.bytes,this.pos),this.pos+=o}encodeObject(t,n){let o=this.extensionCodec.tryToEncode(t,this.context);if(o!=null)this.encodeExtension(o);else if(Array.isArray(t))this.encodeArray(t,n);else if(ArrayBuffer.isView(t))this.encodeBinary(t);else if(typeof t=="object")this.encodeMap(t,n);else throw new Error(`Unrecognized object: ${Object.prototype.toString.apply(t)}`)}encodeBinary(t){let n=t.byteLength;if(n<256)this.writeU8(196),this.writeU8(n);else if(n<65536)this.writeU8(197),this.writeU16(n);else if(n<4294967296)this.writeU8(198),this.writeU32(n);else throw new Error(`Too large binary: ${n}`);let o=go(t);this.writeU8a(o)}encodeArray(t,n){let o=t.length;if(o<16)this.writeU8(144+o);else if(o<65536)this.writeU8(220),this.writeU16(o);else if(o<4294967296)this.writeU8(221),this.writeU32(o);else throw new Error(`Too large array: ${o}`);for(let s of t)this.doEncode(s,n+1)}countWithoutUndefined(t,n){let o=0;for(let s of n)t[s]!==void 0&&o++;return o}encodeMap(t,n){let o=Object.keys(t);this.sortKeys&&o.sort();let s=this.ignoreUndefined?this.countWithoutUndefined(t,o):o.length;if(s<16)this.writeU8(128+s);else if(s<65536)this.writeU8(222),this.writeU16(s);else if(s<4294967296)this.writeU8(223),this.writeU32(s);else throw new Error(`Too large map object: ${s}`);for(let r of o){let i=t[r];this.ignoreUndefined&&i===void 0||(this.encodeString(r),this.doEncode(i,n+1))}}encodeExtension(t){if(typeof t.data=="function"){let o=t.data(this.pos+6),s=o.length;if(s>=4294967296)throw new Error(`Too large extension object: ${s}`);this.writeU8(201),this.writeU32(s),this.writeI8(t.type),this.writeU8a(o);return}let n=t.data.length;if(n===1)this.writeU8(212);else if(n===2)this.writeU8(213);else if(n===4)this.writeU8(214);else if(n===8)this.writeU8(215);else if(n===16)this.writeU8(216);else if(n<256)this.writeU8(199),this.writeU8(n);else if(n<65536)this.writeU8(200),this.writeU16(n);else if(n<4294967296)this.writeU8(201),this.writeU32(n);else throw new Error(`Too large extension object: ${n}`);this.writeI8(t.type),this.writeU8a(t.data)}writeU8(t){this.ensureBufferSizeToWrite(1),this.view.setUint8(this.pos,t),this.pos++}writeU8a(t){let n=t.length;this.ensureBufferSizeToWrite(n),this.bytes.set(t,this.pos),this.pos+=n}writeI8(t){this.ensureBufferSizeToWrite(1),this.view.setInt8(this.pos,t),this.pos++}writeU16(t){this.ensureBufferSizeToWrite(2),this.view.setUint16(this.pos,t),this.pos+=2}writeI16(t){this.ensureBufferSizeToWrite(2),this.view.setInt16(this.pos,t),this.pos+=2}writeU32(t){this.ensureBufferSizeToWrite(4),this.view.setUint32(this.pos,t),this.pos+=4}writeI32(t){this.ensureBufferSizeToWrite(4),this.view.setInt32(this.pos,t),this.pos+=4}writeF32(t){this.ensureBufferSizeToWrite(4),this.view.setFloat32(this.pos,t),this.pos+=4}writeF64(t){this.ensureBufferSizeToWrite(8),this.view.setFloat64(this.pos,t),this.pos+=8}writeU64(t){this.ensureBufferSizeToWrite(8),Cc(this.view,this.pos,t),this.pos+=8}writeI64(t){this.ensureBufferSizeToWrite(8),hs(this.view,this.pos,t),this.pos+=8}writeBigUint64(t){this.ensureBufferSizeToWrite(8),this.view.setBigUint64(this.pos,t),this.pos+=8}writeBigInt64(t){this.ensureBufferSizeToWrite(8),this.view.setBigInt64(this.pos,t),this.pos+=8}};function Ur(e,t){return new gs(t).encodeSharedRef(e)}function ys(e){return`${e<0?"-":""}0x${Math.abs(e).toString(16).padStart(2,"0")}`}var Nm=16,Rm=16,ws=class{hit=0;miss=0;caches;maxKeyLength;maxLengthPerKey;constructor(t=Nm,n=Rm){this.maxKeyLength=t,this.maxLengthPerKey=n,this.caches=[];for(let o=0;o<this.maxKeyLength;o++)this.caches.push([])}canBeCached(t){return t>0&&t<=this.maxKeyLength}find(t,n,o){let s=this.caches[o-1];t:for(let r of s){let i=r.bytes;for(let a=0;a<o;a++)if(i[a]!==t[n+a])continue t;return r.str}return null}store(t,n){let o=this.caches[t.length-1],s={bytes:t,str:n};o.length>=this.maxLengthPerKey?o[Math.random()*o.length|0]=s:o.push(s)}decode(t,n,o){let s=this.find(t,n,o);if(s!=null)return this.hit++,s;this.miss++;let r=Pr(t,n,o),i=Uint8Array.prototype.slice.call(t,n,n+o);return this.store(i,r),r}};var Fr="array",xo="map_key",Lc="map_value",zm=e=>{if(typeof e=="string"||typeof e=="number")return e;throw new Dt("The type of key must be string or number but "+typeof e)},jr=class{stack=[];stackHeadPosition=-1;get length(){return this.stackHeadPosition+1}top(){return this.stack[this.stackHeadPosition]}pushArrayState(t){let n=this.getUninitializedStateFromPool();n.type=Fr,n.position=0,n.size=t,n.array=new Array(t)}pushMapState(t){let n=this.getUninitializedStateFromPool();n.type=xo,n.readCount=0,n.size=t,n.map={}}getUninitializedStateFromPool(){if(this.stackHeadPosition++,this.stackHeadPosition===this.stack.length){let t={type:void 0,size:0,array:void 0,position:0,readCount:0,map:void 0,key:null};this.stack.push(t)}return this.stack[this.stackHeadPosition]}release(t){if(this.stack[this.stackHeadPosition]!==t)throw new Error("Invalid stack state. Released state is not on top of the stack.");if(t.type===Fr){let o=t;o.size=0,o.array=void 0,o.position=0,o.type=void 0}if(t.type===xo||t.type===Lc){let o=t;o.size=0,o.map=void 0,o.readCount=0,o.type=void 0}this.stackHeadPosition--}reset(){this.stack.length=0,this.stackHeadPosition=-1}},wo=-1,Wr=new DataView(new ArrayBuffer(0)),Pm=new Uint8Array(Wr.buffer);try{Wr.getInt8(0)}catch(e){if(!(e instanceof RangeError))throw new Error("This module is not supported in the current JavaScript engine because DataView does not throw RangeError on out-of-bounds access")}var Oc=new RangeError("Insufficient data"),Um=new ws,xs=class e{extensionCodec;context;useBigInt64;rawStrings;maxStrLength;maxBinLength;maxArrayLength;maxMapLength;maxExtLength;keyDecoder;mapKeyConverter;totalPos=0;pos=0;view=Wr;bytes=Pm;headByte=wo;stack=new jr;entered=!1;constructor(t){var n,o,s,r,i,a,c,u,f;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:Bn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.rawStrings=(s=t==null?void 0:t.rawStrings)!=null?s:!1,this.maxStrLength=(r=t==null?void 0:t.maxStrLength)!=null?r:4294967295,this.maxBinLength=(i=t==null?void 0:t.maxBinLength)!=null?i:4294967295,this.maxArrayLength=(a=t==null?void 0:t.maxArrayLength)!=null?a:4294967295,this.maxMapLength=(c=t==null?void 0:t.maxMapLength)!=null?c:4294967295,this.maxExtLength=(u=t==null?void 0:t.maxExtLength)!=null?u:4294967295,this.keyDecoder=(t==null?void 0:t.keyDecoder)!==void 0?t.keyDecoder:Um,this.mapKeyConverter=(f=t==null?void 0:t.mapKeyConverter)!=null?f:zm}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,rawStrings:this.rawStrings,maxStrLength:this.maxStrLength,maxBinLength:this.maxBinLength,maxArrayLength:this.maxArrayLength,maxMapLength:this.maxMapLength,maxExtLength:this.maxExtLength,keyDecoder:this.keyDecoder})}reinitializeState(){this.totalPos=0,this.headByte=wo,this.stack.reset()}setBuffer(t){let n=go(t);this.bytes=n,this.view=new DataView(n.buffer,n.byteOffset,n.byteLength),this.pos=0}appendBuffer(t){if(this.headByte===wo&&!this.hasRemaining(1))this.setBuffer(t);else{let n=this.bytes.subarray(this.pos),o=go(t),s=new Uint8Array(n.length+o.length);s.set(n),s.set(o,n.length),this.setBuffer(s)}}hasRemaining(t){return this.view.byteLength-this.pos>=t}createExtraByteError(t){let{view:n,pos:o}=this;return new RangeError(`Extra ${n.byteLength-o} of ${n.byteLength} byte(s) found at buffer[${t}]`)}decode(t){if(this.entered)return this.clone().decode(t);try{this.entered=!0,this.reinitializeState(),this.setBuffer(t);let n=this.doDecodeSync();if(this.hasRemaining(1))throw this.createExtraByteError(this.pos);return n}finally{this.entered=!1}}*decodeMulti(t){if(this.entered){yield*this.clone().decodeMulti(t);return}try{for(this.entered=!0,this.reinitializeState(),this.setBuffer(t);this.hasRemaining(1);)yield this.doDecodeSync()}finally{this.entered=!1}}async decodeAsync(t){if(this.entered)return this.clone().decodeAsync(t);try{this.entered=!0;let n=!1,o;for await(let a of t){if(n)throw this.entered=!1,this.createExtraByteError(this.totalPos);this.appendBuffer(a);try{o=this.doDecodeSync(),n=!0}catch(c){if(!(c instanceof RangeError))throw c}this.totalPos+=this.pos}if(n){if(this.hasRemaining(1))throw this.createExtraByteError(this.totalPos);return o}let{headByte:s,pos:r,totalPos:i}=this;throw new RangeError(`Insufficient data in parsing ${ys(s)} at ${i} (${r} in the current buffer)`)}finally{this.entered=!1}}decodeArrayStream(t){return this.decodeMultiAsync(t,!0)}decodeStream(t){return this.decodeMultiAsync(t,!1)}async*decodeMultiAsync(t,n){if(this.entered){yield*this.clone().decodeMultiAsync(t,n);return}try{this.entered=!0;let o=n,s=-1;for await(let r of t){if(n&&s===0)throw this.createExtraByteError(this.totalPos);this.appendBuffer(r),o&&(s=this.readArraySize(),o=!1,this.complete());try{for(;yield this.doDecodeSync(),--s!==0;);}catch(i){if(!(i instanceof RangeError))throw i}this.totalPos+=this.pos}}finally{this.entered=!1}}doDecodeSync(){t:for(;;){let t=this.readHeadByte(),n;if(t>=224)n=t-256;else if(t<192)if(t<128)n=t;else if(t<144){let s=t-128;if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t<160){let s=t-144;if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else{let s=t-160;n=this.decodeString(s,0)}else if(t===192)n=null;else if(t===194)n=!1;else if(t===195)n=!0;else if(t===202)n=this.readF32();else if(t===203)n=this.readF64();else if(t===204)n=this.readU8();else if(t===205)n=this.readU16();else if(t===206)n=this.readU32();else if(t===207)this.useBigInt64?n=this.readU64AsBigInt():n=this.readU64();else if(t===208)n=this.readI8();else if(t===209)n=this.readI16();else if(t===210)n=this.readI32();else if(t===211)this.useBigInt64?n=this.readI64AsBigInt():n=this.readI64();else if(t===217){let s=this.lookU8();n=this.decodeString(s,1)}else if(t===218){let s=this.lookU16();n=this.decodeString(s,2)}else if(t===219){let s=this.lookU32();n=this.decodeString(s,4)}else if(t===220){let s=this.readU16();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===221){let s=this.readU32();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===222){let s=this.readU16();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===223){let s=this.readU32();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===196){let s=this.lookU8();n=this.decodeBinary(s,1)}else if(t===197){let s=this.lookU16();n=this.decodeBinary(s,2)}else if(t===198){let s=this.lookU32();n=this.decodeBinary(s,4)}else if(t===212)n=this.decodeExtension(1,0);else if(t===213)n=this.decodeExtension(2,0);else if(t===214)n=this.decodeExtension(4,0);else if(t===215)n=this.decodeExtension(8,0);else if(t===216)n=this.decodeExtension(16,0);else if(t===199){let s=this.lookU8();n=this.decodeExtension(s,1)}else if(t===200){let s=this.lookU16();n=this.decodeExtension(s,2)}else if(t===201){let s=this.lookU32();n=this.decodeExtension(s,4)}else throw new Dt(`Unrecognized type byte: ${ys(t)}`);this.complete();let o=this.stack;for(;o.length>0;){let s=o.top();if(s.type===Fr)if(s.array[s.position]=n,s.position++,s.position===s.size)n=s.array,o.release(s);else continue t;else if(s.type===xo){if(n==="__proto__")throw new Dt("The key __proto__ is not allowed");s.key=this.mapKeyConverter(n),s.type=Lc;continue t}else if(s.map[s.key]=n,s.readCount++,s.readCount===s.size)n=s.map,o.release(s);else{s.key=null,s.type=xo;continue t}}return n}}readHeadByte(){return this.headByte===wo&&(this.headByte=this.readU8()),this.headByte}complete(){this.headByte=wo}readArraySize(){let t=this.readHeadByte();switch(t){case 220:return this.readU16();case 221:return this.readU32();default:{if(t<160)return t-144;throw new Dt(`Unrecognized array type byte: ${ys(t)}`)}}}pushMapState(t){if(t>this.maxMapLength)throw new Dt(`Max length exceeded: map length (${t}) > maxMapLengthLength (${this.maxMapLength})`);this.stack.pushMapState(t)}pushArrayState(t){if(t>this.maxArrayLength)throw new Dt(`Max length exceeded: array length (${t}) > maxArrayLength (${this.maxArrayLength})`);this.stack.pushArrayState(t)}decodeString(t,n){return!this.rawStrings||this.stateIsMapKey()?this.decodeUtf8String(t,n):this.decodeBinary(t,n)}decodeUtf8String(t,n){var r;if(t>this.maxStrLength)throw new Dt(`Max length exceeded: UTF-8 byte length (${t}) > maxStrLength (${this.maxStrLength})`);if(this.bytes.byteLength<this.pos+n+t)throw Oc;let o=this.pos+n,s;return this.stateIsMapKey()&&((r=this.keyDecoder)!=null&&r.canBeCached(t))?s=this.keyDecoder.decode(this.bytes,o,t):s=Ec(this.bytes,o,t),this.pos+=n+t,s}stateIsMapKey(){return this.stack.length>0?this.stack.top().type===xo:!1}decodeBinary(t,n){if(t>this.maxBinLength)throw new Dt(`Max length exceeded: bin length (${t}) > maxBinLength (${this.maxBinLength})`);if(!this.hasRemaining(t+n))throw Oc;let o=this.pos+n,s=this.bytes.subarray(o,o+t);return this.pos+=n+t,s}decodeExtension(t,n){if(t>this.maxExtLength)throw new Dt(`Max length exceeded: ext length (${t}) > maxExtLength (${this.maxExtLength})`);let o=this.view.getInt8(this.pos+n),s=this.decodeBinary(t,n+1);return this.extensionCodec.decode(s,o,this.context)}lookU8(){return this.view.getUint8(this.pos)}lookU16(){return this.view.getUint16(this.pos)}lookU32(){return this.view.getUint32(this.pos)}readU8(){let t=this.view.getUint8(this.pos);return this.pos++,t}readI8(){let t=this.view.getInt8(this.pos);return this.pos++,t}readU16(){let t=this.view.getUint16(this.pos);return this.pos+=2,t}readI16(){let t=this.view.getInt16(this.pos);return this.pos+=2,t}readU32(){let t=this.view.getUint32(this.pos);return this.pos+=4,t}readI32(){let t=this.view.getInt32(this.pos);return this.pos+=4,t}readU64(){let t=Ic(this.view,this.pos);return this.pos+=8,t}readI64(){let t=As(this.view,this.pos);return this.pos+=8,t}readU64AsBigInt(){let t=this.view.getBigUint64(this.pos);return this.pos+=8,t}readI64AsBigInt(){let t=this.view.getBigInt64(this.pos);return this.pos+=8,t}readF32(){let t=this.view.getFloat32(this.pos);return this.pos+=4,t}readF64(){let t=this.view.getFloat64(this.pos);return this.pos+=8,t}};function Hr(e,t){return new xs(t).decode(e)}var Dc,Nc;(Nc=(Dc=TextEncoder.prototype).encodeInto)!=null||(Dc.encodeInto=function(e,t){let n=new TextEncoder().encode(e);return t.set(n),{read:e.length,written:n.length}});var Fm=1,Tc=3e3,Ln=1e4,jm=1500,Wm=4e4,vs=100,Hm=2e3,Tn,vo,_o,Ht,de,ze,_e,on,sn,Dn,bo,me,tt,_s,Gr,Rc,qr,zc,nn,On,bs=class{constructor(t,n,o){z(this,tt);z(this,Tn);z(this,vo);z(this,_o);z(this,Ht);z(this,de,!1);z(this,ze,!1);z(this,_e,vs);z(this,on,Ln);z(this,sn,0);z(this,Dn,0);z(this,bo);z(this,me,new Map);P(this,Tn,t),P(this,vo,n),P(this,_o,o),_(this,tt,_s).call(this);let s=setInterval(()=>x(this,de)&&_(this,tt,nn).call(this,{type:"ping"}),Tc),r=()=>{document.hidden||Date.now()-x(this,sn)<2*Tc||(P(this,_e,vs),x(this,de)?_(this,tt,qr).call(this,jm):x(this,sn)&&this.restart())};document.addEventListener("visibilitychange",r),document.addEventListener("resume",r),addEventListener("online",r),P(this,bo,()=>{clearInterval(s),document.removeEventListener("visibilitychange",r),document.removeEventListener("resume",r),removeEventListener("online",r)})}close(){x(this,bo).call(this),this.restart(),clearTimeout(x(this,Dn))}ask(t){let n={...t,id:kt()};return x(this,de)&&_(this,tt,nn).call(this,n),new Promise(o=>x(this,me).set(n.id,{message:n,settle:o}))}askOnce(t){let n={...t,id:kt()};return new Promise(o=>{if(!x(this,de))return o(void 0);x(this,me).set(n.id,{message:n,settle:o,lapse:()=>o(void 0)}),_(this,tt,nn).call(this,n)})}retry(){P(this,_e,vs),P(this,ze,!0),this.restart()}restart(){for(let[t,{lapse:n}]of x(this,me))n&&x(this,me).delete(t),n==null||n();_(this,tt,Gr).call(this),P(this,de,!1),x(this,ze)||Qa(),x(this,_o).call(this,!x(this,ze)),_(this,tt,On).call(this,x(this,_e)*(.5+Math.random()/2),()=>_(this,tt,_s).call(this)),P(this,_e,Math.min(x(this,_e)*2,Hm))}};Tn=new WeakMap,vo=new WeakMap,_o=new WeakMap,Ht=new WeakMap,de=new WeakMap,ze=new WeakMap,_e=new WeakMap,on=new WeakMap,sn=new WeakMap,Dn=new WeakMap,bo=new WeakMap,me=new WeakMap,tt=new WeakSet,_s=function(t){var s;P(this,ze,!1);try{P(this,Ht,(s=qm())!=null?s:new WebSocket(qa(x(this,Tn))))}catch(r){return console.warn(r),_(this,tt,On).call(this,0,()=>this.restart())}let n=x(this,Ht);n.binaryType="arraybuffer";let o=()=>_(this,tt,nn).call(this,{type:"hello",protocol:Fm,password:t});n.readyState===WebSocket.OPEN?o():n.onopen=o,n.onmessage=({data:r})=>{let i=Hr(r);(x(this,de)||!_(this,tt,Rc).call(this,i,!!t))&&_(this,tt,zc).call(this,i)},n.onclose=()=>this.restart(),_(this,tt,On).call(this,x(this,on),()=>{x(this,sn)||P(this,on,Math.min(x(this,on)*2,Wm)),this.restart()})},Gr=function(){x(this,Ht)&&(x(this,Ht).onopen=x(this,Ht).onmessage=x(this,Ht).onclose=null,x(this,Ht).close(),P(this,Ht,void 0))},Rc=function(t,n){let o=t.type==="refused"&&t.code==="password_needed";if(!o&&t.type!=="welcome")return!1;let s=t.type==="welcome"?t.server_id:t.args.server_id,r=O("password");if(s!==vn)Te()||Gm(),this.restart();else if(o&&r&&!n)_(this,tt,Gr).call(this),_(this,tt,_s).call(this,r);else return!1;return!0},qr=function(t){_(this,tt,nn).call(this,{type:"ping"}),_(this,tt,On).call(this,t,()=>this.restart())},zc=function(t){var o;P(this,sn,Date.now()),P(this,ze,!0),P(this,on,Ln),_(this,tt,On).call(this,Ln,()=>document.hidden?_(this,tt,qr).call(this,Ln):this.restart());let n=t.type==="welcome"?[...x(this,me).values()]:[];t.type==="welcome"&&(P(this,de,!0),P(this,_e,vs)),(t.type==="welcome"||t.type==="address_changed")&&Ka(x(this,Tn),t),x(this,vo).call(this,t);for(let{message:s}of n)_(this,tt,nn).call(this,s);"id"in t&&t.id&&((o=x(this,me).get(t.id))==null||o.settle(t),x(this,me).delete(t.id))},nn=function(t){var n;((n=x(this,Ht))==null?void 0:n.readyState)===WebSocket.OPEN&&x(this,Ht).send(Ur(t,{ignoreUndefined:!0}))},On=function(t,n){clearTimeout(x(this,Dn)),P(this,Dn,setTimeout(n,t))};function Gm(){var e;Date.now()-Number((e=O("reloaded","sessionStorage"))!=null?e:0)<Ln||(W("reloaded",`${Date.now()}`,"sessionStorage"),location.reload())}function qm(){let e=window,t=e.early;if(e.early=void 0,t&&t.readyState<=WebSocket.OPEN&&performance.now()<Ln/2)return t;t==null||t.close()}var Qm=250,Pc=15*1024,Km={ask:{type:"join"},withdraw:{type:"admit",agree:!1}},re,Nn,pe,Rn,an,cn,zn,Mo,So,L,Qr,rn,Kr,ko,Fc,jc,Wc,Yr,at,ks=class{constructor(t){z(this,L);Oe(this,"state",{server:null,reconnecting:!1,unreachable:!1,turnedAway:null,password:null,lobbyEdition:0,claimsEdition:0,table:null,noTable:null,pending:!1,notice:null});z(this,re);z(this,Nn,new Set);z(this,pe,null);z(this,Rn,new Map);z(this,an,Promise.resolve());z(this,cn,Promise.resolve());z(this,zn,!1);z(this,Mo,0);z(this,So,0);P(this,re,new bs(t,n=>_(this,L,jc).call(this,n),n=>_(this,L,at).call(this,{reconnecting:!0,unreachable:n}))),this.url=t,this.identity=new ms(n=>this.query(n),()=>(this.events.follow(),_(this,L,at).call(this,{lobbyEdition:this.state.lobbyEdition+1})),n=>_(this,L,at).call(this,{notice:n})),this.events=new ls(x(this,re),()=>{var n;return(n=this.identity.me)==null?void 0:n.token},()=>_(this,L,at).call(this,{}))}subscribe(t){return x(this,Nn).add(t),t(this.state),()=>x(this,Nn).delete(t)}get connected(){return!!this.state.server&&!this.state.reconnecting}now(){return(this.connected?Date.now():x(this,So))+x(this,Mo)}query(t){return x(this,re).ask(t)}async tables(t){let n=await _(this,L,rn).call(this,"codes"in t?{type:"find_tables",...t}:{type:"list_tables",...t});return n.type==="tables"?n:{tables:[],more:!1}}async importRecord(t){for(let n=0;n<t.size;n+=Pc){let o=new Uint8Array(await t.slice(n,n+Pc).arrayBuffer()),s=await this.query({type:"upload",offset:n,content:o});if(s.type==="refused")return s}return _(this,L,Qr).call(this,{type:"import",size:t.size})}async make(t,...n){let o=await _(this,L,Qr).call(this,t,n);return typeof o=="string"?o:(_(this,L,at).call(this,{notice:o}),null)}follow(t,n){P(this,pe,new us(t,n)),_(this,L,ko).call(this)}unfollow(){var t;(t=x(this,pe))==null||t.stop(),P(this,pe,null),_(this,L,at).call(this,{table:null,noTable:null}),x(this,re).askOnce({type:"unwatch"})}async sitting(t,n){await x(this,an);let[{me:o},s]=[this.identity,t.trim()];if(!s)return o?{name:o.name,player:o.token}:{name:n};let r=await this.identity.named(s);return o||await _(this,L,ko).call(this),r}playAs(t){return this.identity.choose(t),_(this,L,ko).call(this)}asHost(t){var n;return _(this,L,rn).call(this,Uc(t,(n=O("host"))!=null?n:""))}tell(t){return _(this,L,rn).call(this,t)}get token(){var t;return(t=x(this,pe))==null?void 0:t.token}may(t,n){let o=this.state.table&&as(this.state.table,t,n);if(!o)return;let s=o.as_host&&{token:O("host")};return r=>this.act({type:t,seat:n,...Km[t],...r,...s})}async act(t){let n=x(this,pe);if(!n)return!1;await x(this,cn),n.keep();let o={token:n.token,...t,table:n.code};return(await _(this,L,rn).call(this,o)).type==="accepted"}async decide({revision:t},n){if(this.state.pending)return!1;_(this,L,at).call(this,{pending:!0,notice:null});let o=await this.act(n?{type:"play",revision:t,step:n}:{type:"undo",revision:t});return _(this,L,at).call(this,{pending:!1}),o}tryPassword(t){W("password",t),_(this,L,at).call(this,{password:"checking"}),x(this,re).retry()}dismissNotice(){_(this,L,at).call(this,{notice:null})}};re=new WeakMap,Nn=new WeakMap,pe=new WeakMap,Rn=new WeakMap,an=new WeakMap,cn=new WeakMap,zn=new WeakMap,Mo=new WeakMap,So=new WeakMap,L=new WeakSet,Qr=async function(t,n=[]){var a;let o=(a=this.identity.me)==null?void 0:a.token,s=o!=null?o:kt(),r=await this.query(Uc(t,s));if(r.type==="refused")return r;let i=r.table;o||Bt(i,s),(!o||t.type==="import")&&Xe(i,!0);for(let c of n)await _(this,L,rn).call(this,{type:"add_bot",table:i,token:s,level:c});return i},rn=async function(t){let n=JSON.stringify(t),o="token"in t&&x(this,Rn).get(n)||x(this,re).ask(t);x(this,Rn).set(n,o);let s=await o;return x(this,Rn).delete(n),s.type==="refused"&&_(this,L,at).call(this,{notice:s}),s},Kr=function(){P(this,an,this.identity.refresh()),x(this,an).then(()=>this.events.follow(!0)),_(this,L,ko).call(this)},ko=function(){let t=x(this,an).then(()=>t===x(this,cn)?_(this,L,Fc).call(this):x(this,cn));return P(this,cn,t)},Fc=async function(){var o;let{players:t}=this.identity.state,n=await((o=x(this,pe))==null?void 0:o.watch(x(this,re),()=>this.state.table,t));n&&_(this,L,at).call(this,{table:null,noTable:n})},jc=function(t){var s;let{table:n,lobbyEdition:o}=this.state;if(P(this,So,Date.now()),"time"in t&&P(this,Mo,t.time-Date.now()),this.events.hear(t),t.type==="welcome"){let r={reconnecting:!1,unreachable:!1,turnedAway:null,password:null},i=(n==null?void 0:n.view.clocks)&&{...n.view.clocks,running:void 0},a=n&&{...n,view:{...n.view,clocks:i}};_(this,L,at).call(this,{...r,server:t,table:a,lobbyEdition:o+1}),_(this,L,Kr).call(this)}else if(t.type==="you_changed")_(this,L,Kr).call(this);else if(t.type==="server_changed"){let{server:r}=this.state;_(this,L,at).call(this,{server:r&&{...r,name:t.name,offers:t.offers}})}else if(t.type==="address_changed"){let{server:r}=this.state;_(this,L,at).call(this,{server:r&&{...r,url:t.url,named_url:t.named_url}})}else if(t.type==="claims_changed")_(this,L,at).call(this,{claimsEdition:this.state.claimsEdition+1});else if(t.type==="lobby_changed")setTimeout(()=>_(this,L,at).call(this,{lobbyEdition:this.state.lobbyEdition+1}),Qm);else if(t.type==="refused"&&!t.id)t.code==="no_such_table"?_(this,L,at).call(this,{table:null,noTable:t}):this.connected?_(this,L,at).call(this,{notice:t}):_(this,L,Wc).call(this,t);else if(t.type==="snapshot"&&t.view.code===((s=x(this,pe))==null?void 0:s.code))_(this,L,at).call(this,{table:Lr(t,n),noTable:null}),_(this,L,Yr).call(this);else if(n){let r=this.identity.state.players.every(({token:a})=>a!==this.token);t.type==="role"&&t.seats.length>0&&r&&Xe(n.view.code,!0),t.type==="role"&&O("host")&&!t.host&&(W("host",""),_(this,L,at).call(this,{notice:"link.old_host"}));let i=$c(n,t);i?i!==n&&_(this,L,at).call(this,{table:i}):x(this,re).restart(),i&&i.view.chat_edition!==n.view.chat_edition&&_(this,L,Yr).call(this)}},Wc=function(t){let{turnedAway:n,password:o}=this.state;t.code==="wrong_password"&&W("password","");let s=t.code==="password_needed"&&n&&o!=="checking",r={turnedAway:t,password:o&&"checked"};_(this,L,at).call(this,{unreachable:!1,...s?{}:r})},Yr=async function(){if(!x(this,zn)){P(this,zn,!0);for(let t;(t=this.state.table&&Ym(this.state.table))&&(await _(this,L,rn).call(this,t)).type!=="refused";);P(this,zn,!1)}},at=function(t){this.state={...this.state,...t};for(let n of x(this,Nn))n(this.state)};var Uc=(e,t)=>Object.assign({},e,{token:t});function Ym(e){let{code:t,step_count:n,chat_count:o=0}=e.view;return e.steps.length<n?{type:"list_steps",table:t,after:e.steps.length}:co(e)<o?{type:"list_chat",table:t,after:co(e)}:null}var Hc="#17293b",Xr="M-11-11a11 11.5 0 1 1 22 0 11 10 0 1 1-22 0z",Gc=[{hood:Xr,badge:"M-4 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0"},{hood:"M0-31C5-24 11-18 11-11A11 10 0 1 1-11-11C-11-18-5-24 0-31z",badge:"M0 2l5 9H-5z"},{hood:"M-10-24h20q3 0 3 3v16q0 4-4 4H-9q-4 0-4-4v-16q0-3 3-3z",badge:"M-4 3h8v8h-8z"},{hood:"M-5-21a5.5 5.5 0 1 0-5.5 6A11 10.5 0 1 0 10.5-15a5.5 5.5 0 1 0-5.5-6q-5-2-10 0z",badge:"M0 1.5l5 5.5-5 5.5-5-5.5z"},{hood:"M-11-11-13-29-6-23 0-31 6-23 13-29 11-11A11 10 0 1 1-11-11z",badge:"M0 1l1.7 3.9 4.2.4-3.2 2.8 1 4.1L0 10l-3.7 2.2 1-4.1-3.2-2.8 4.2-.4z"},{hood:Xr,behind:"M-8-12q-14-1-12-18 4 9 14 9zM8-12q14-1 12-18-4 9-14 9z",badge:"M-1.8 2h3.6v3.2H5v3.6H1.8V12h-3.6V8.8H-5V5.2h3.2z"},{hood:"M-9-17C-20-33-4-37-2-21h4C4-37 20-33 9-17A11 10.5 0 1 1-9-17z",badge:"M0 12C-9 6-4 0 0 4 4 0 9 6 0 12z"},{hood:Xr,over:"M-19-16q2-4 10-5l2-9H7l2 9q8 1 10 5-19-2-38 0z",badge:"M0 12l5-9H-5z"}],Xm=Gc.map((e,t)=>t),Vm=[0,1,2,3,4,5],be=({colour:e,figure:t=e})=>t===e?`explorer-${e}`:`explorer-${e}-${t}`,Vr=({colours:e,figures:t=e},n)=>({colour:e[n],figure:t[n]}),he=(e,t)=>be(Vr(e,t)),qc=({colours:e,figures:t},n)=>be({colour:n,figure:t==null?void 0:t[e.indexOf(n)]}),Qc=()=>[Gc.map(Zm),Vm.flatMap(e=>Xm.map(t=>l`<use
          id=${be({colour:e,figure:t})}
          class="colour-${e}"
          href="#figure-${t}"
        />`))];function Zm({hood:e,badge:t,behind:n,over:o},s){return l`
    <g id="figure-${s}" stroke=${Hc} stroke-width="1.6" stroke-linejoin="round">
      <ellipse cy="21" rx="14" ry="3.5" fill=${Hc} opacity="0.25" stroke="none" />
      <path d="M-8 14h6v7h-8q0-3 2-3zM8 14H2v7h8q0-3-2-3z" fill="#4a3626" />
      <path d="M-7-4q-8 3-9 14l4 1 1-2-1 7h24l-1-7 1 2 4-1Q15-1 7-4z" fill="currentColor" />
      <rect x="-12.5" y="13.5" width="25" height="4" rx="2" fill="#fff8ea" stroke-width="1.2" />
      <path d=${t} fill="#fff" stroke-width="0.6" />
      ${n&&l`<path d=${n} fill="#fff8ea" />`}
      <path d=${e} fill="currentColor" />
      <circle cy="-11" r="7.8" fill="#fff8ea" stroke="none" />
      <circle cy="-11" r="5.2" fill="#d9a074" stroke="none" />
      <path d="M-2.2-12v1M2.2-12v1" stroke-linecap="round" />
      ${o&&l`<path d=${o} fill="currentColor" />`}
    </g>
  `}var ke="#17293b";function Eo(){return l`
    <svg class="art" aria-hidden="true">
      <defs>
        <linearGradient id="ice" x2="0.6" y2="1">
          <stop stop-color="#ffffff" />
          <stop offset="1" stop-color="#cfe9f7" />
        </linearGradient>
        <radialGradient id="deep" cx="0.5" cy="0.42" r="0.75">
          <stop stop-color="#135583" />
          <stop offset="1" stop-color="#082c4c" />
        </radialGradient>
        ${Qc()} ${Jm()} ${tp()} ${ep()} ${np()} ${op()} ${sp()}
        <g id="rope-due" fill="none" stroke="#ffd9a0" stroke-width="2" stroke-linecap="round">
          <circle cy="-1" r="5.8" />
          <circle cy="-1" r="1.9" />
          <path d="M1 5q2 3 6 2" />
        </g>
        <path id="fish-due" fill="#a5f0f7" d="M-7.5 0Q-2-9 3.5-1.5L7.5-5V5L3.5 1.5Q-2 9-7.5 0z" />
        <g id="floe" stroke=${ke} stroke-width="1.5" stroke-linejoin="round">
          <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="url(#ice)" />
        </g>
        <g id="card" stroke=${ke} stroke-width="1.5">
          <rect
            x="-11"
            y="-11"
            width="16"
            height="22"
            rx="3"
            fill="#8fc3e4"
            transform="rotate(-12)"
          />
          <rect x="-5" y="-11" width="16" height="22" rx="3" fill="#f4ead2" transform="rotate(8)" />
        </g>
      </defs>
    </svg>
  `}function At({name:e,label:t}){let n=e.startsWith("explorer")?"-27 -32 54 54":["bear","tent","hut"].includes(e)?"-30 -32 60 60":"-16 -16 32 32";return l`
    <svg class="icon" viewBox=${n} role="img" aria-label=${t} aria-hidden=${!t}>
      <use href="#${e}" />
    </svg>
  `}var st=({of:e,seat:t})=>l`<${At} name=${he(e,t)} />`;function Jm(){return l`
    <g id="bear" stroke=${ke} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="2" cy="17" rx="24" ry="4" fill=${ke} opacity="0.25" stroke="none" />
      <path d="M-4 4v12h7l1-12M9 4l1 12h7V4" fill="#d9cba6" />
      <circle cx="-14" cy="-13" r="3" fill="#d9cba6" />
      <path
        fill="#fff3d1"
        d="M-29-3l7-5q3-5 9-4l6 1q6-4 13-3 17-2 20 11 1 7-1 11v9h-9q0-3 2-3l-4-7q-9 3-18 0l-2 10h-9q0-3 2-3l-1-12q-6 1-13-1z"
      />
      <circle cx="-28" cy="-2.5" r="1.4" fill=${ke} />
      <path d="M-20-6.5v.3" stroke-width="2.4" />
    </g>
  `}function tp(){let e="M-10-1a10 9 0 1 0 20 0 10 9 0 1 0-20 0M-5.5-1a5.5 4.8 0 1 0 11 0 5.5 4.8 0 1 0-11 0M3 8q4 4 10 3";return l`
    <g id="rope" fill="none" stroke-linecap="round">
      <path d=${e} stroke="#46290f" stroke-width="5.6" />
      <path d=${e} stroke="#dba356" stroke-width="3.2" />
      <path
        d=${e}
        stroke="#8d5a22"
        stroke-width="3.2"
        stroke-dasharray="1 3"
        stroke-linecap="butt"
      />
    </g>
  `}function ep(){return l`
    <g id="fish" stroke=${ke} stroke-width="1.4" stroke-linejoin="round" transform="rotate(-15)">
      <path d="M6 0l9-7-2 7 2 7zM-4-6l5-4 2 6z" fill="#1b8fa6" />
      <path d="M-15 0Q-5-13 9 0-5 13-15 0z" fill="#4fd0dc" />
      <path d="M-6.5-4q2.5 4 0 8" fill="none" stroke-width="1" />
      <circle cx="-10" cy="-1" r="1.2" fill=${ke} stroke="none" />
    </g>
  `}function np(){return l`
    <g id="hut" stroke=${ke} stroke-width="1.6" stroke-linejoin="round">
      <path d="M9-20h6v12H9z" fill="#6b7480" />
      <path d="M-19-2 0-17 19-2v19h-38z" fill="#9c5a3c" />
      <path d="M-19 4h38M-19 10h38" stroke="#6e3a25" stroke-width="1" />
      <path d="M-24 0 0-20 24 0l-3 3L0-13-21 3z" fill="#fff" />
      <path d="M-12 17V3h9v14z" fill="#4a2b1b" />
      <path d="M4 2h9v8H4z" fill="#ffd66b" />
    </g>
  `}function op(){return l`
    <g id="tent" stroke=${ke} stroke-width="1.6" stroke-linejoin="round">
      <path d="M0-16v-15l13 4-13 5" fill="#e4472b" />
      <path d="M0-18Q-9 3-25 17h50Q9 3 0-18z" fill="#f5c752" />
      <path d="M0-18Q9 3 25 17H9Q2 2 0-18z" fill="#dd9f2f" />
      <path d="M0-3Q-3 10-8 17H8Q3 10 0-3z" fill="#5a3a1a" />
    </g>
  `}function sp(){return l`
    <g id="crag" stroke-linejoin="round">
      <path d="M-32 22-10-22 3-2l9-11 21 35z" fill="#8095a8" />
      <path d="M-10-22 3-2l9-11 21 35H15L10 2 4 10l3 12H-6l3-16z" fill="#617689" />
      <path d="M-10-22l9 14-5-1-3 6-4-6-6 4zM12-13l7 12-5-2-3 4-5-7z" fill="#fff" />
    </g>
  `}function Ae(e,t,n){let[o,s]=w(null);return k(()=>{let r=!0;return e.query(t).then(i=>r&&s(i)),()=>{r=!1}},[JSON.stringify(t),n]),o}function P0(e,t,n){let o=Ae(e,t,n),[s,r]=w({first:o,pages:[]}),i=s.first===o?s.pages:[],a=[o,...i].flatMap(m=>(m==null?void 0:m.type)==="games"?m:[]),c=a.flatMap(m=>m.games);async function u(){let m=await e.query({...t,before:c[c.length-1].number});r({first:o,pages:[...i,m]})}let f=a[a.length-1];return{first:a[0],games:c,more:f!=null&&f.more?u:void 0}}function Kc(e,t,n){var o;return dt(()=>(e.follow(t,n),()=>e.unfollow()),[]),((o=e.state.table)==null?void 0:o.view.code)===t?e.state.table:null}function Me({label:e,question:t,onConfirm:n,step:o}){let[s,r]=w(!1),i=D(null);if(dt(()=>{var c;return(c=i.current)==null?void 0:c.focus()},[s]),!s)return l`<button data-step=${o} onClick=${()=>r(!0)}>${e}</button>`;let a=()=>(r(!1),n());return l`
    <span class="asking" role="group" aria-label=${t}>
      <span>${t}</span>
      <button ref=${i} onClick=${()=>r(!1)}>${d("common.no")}</button>
      <button class="grave" onClick=${a}>${d("common.yes")}</button>
    </span>
  `}var Yc={arrow:"M0 8V-8M-6-2l6-6 6 6",back:"M3-8l-8 8 8 8",next:"M-3-8l8 8-8 8",first:"M7-8l-8 8 8 8M-7-8V8",last:"M-7-8l8 8-8 8M7-8V8",play:"M-5-8 8 0-5 8z",pause:"M-4-8V8M4-8V8",cw:"M7 4A8 8 0 1 1 7-4M8-10v7H1",ccw:"M-7 4A8 8 0 1 0-7-4M-8-10v7h7",undo:"M-4-9l-5 5 5 5M-9-4H3A6 6 0 0 1 3 8h-6",close:"M-7-7 7 7M7-7-7 7",done:"M-8 0l6 6L8-6",menu:"M-8-7H8M-8 0H8M-8 7H8",help:"M-5-4a5 5 0 1 1 7 4.5Q0 1.5 0 4M0 9v.1",eye:"M-10 0Q0-13 10 0 0 13-10 0zM0 0v.1",chat:"M-9-8H9V5H0l-5 5V5h-4z",sound:"M-10-3h4l5-5V8l-5-5h-4zM3-3q3 3 0 6M6-7q7 7 0 14",silence:"M-10-3h4l5-5V8l-5-5h-4zM4-3l6 6M10-3 4 3",magnify:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6M-2-5v6",shrink:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6",warning:"M0-10 11 9h-22zM0-2v4M0 5.5v.1",screen:"M-10-8h20V5h-20zM-4 9h8",clock:"M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0M0-5v5l4 2",podium:"M-10 8V0h7v-8h6V3h7v5zM-3 0v8M3 3v5",people:"M-7-4a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M-10 9q0-6 6.5-6T3 9M4-8a4 4 0 0 1 0 8M7 3q3 1 3 6",key:"M-10 4a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M-2 1l10-10M4-5l4 4",bulb:"M-3 5C-3 1-7 0-7-4a7 6.5 0 0 1 14 0C7 0 3 1 3 5zM-2 10h4",book:"M0-6Q-4-9-10-8V7q6-1 10 2 4-3 10-2V-8Q4-9 0-6V9"};function F({name:e,turned:t=0}){return l`
    <svg class="icon line" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d=${Yc[e]} transform="rotate(${t})" />
    </svg>
  `}var ln=e=>Yc[e];function $t({glyph:e,label:t,...n}){return l`
    <button type="button" class="plain square" aria-label=${t} title=${t} ...${n}>
      <${F} name=${e} />
    </button>
  `}var rp="button:enabled, a, input:enabled";function rt({title:e,onClose:t,children:n}){let o=D(null),s=()=>{var r,i;return[...(i=(r=o.current)==null?void 0:r.querySelectorAll(rp))!=null?i:[]]};return dt(()=>{let r=document.activeElement;return s()[0].focus(),()=>r==null?void 0:r.focus()},[]),dt(()=>{function r(i){var u;if(i.key==="Escape"&&t(),i.key!=="Tab")return;let a=i.shiftKey?s().reverse():s();(u=o.current)!=null&&u.contains(document.activeElement)&&document.activeElement!==a[a.length-1]||(i.preventDefault(),a[0].focus())}return addEventListener("keydown",r),()=>removeEventListener("keydown",r)}),l`
    <div class="overlay">
      <div class="backdrop" onClick=${t} />
      <dialog ref=${o} open role="dialog" aria-modal="true" aria-label=${e}>
        <div class="card">
          <header>
            <h2>${e}</h2>
            <${$t} glyph="close" label=${d("common.close")} onClick=${t} />
          </header>
          ${n}
        </div>
      </dialog>
    </div>
  `}function Jt({onSend:e,children:t,...n}){function o(r){r.key==="Enter"&&(r.isComposing||r.keyCode===229)&&r.preventDefault()}function s(r){r.preventDefault(),e()}return l`<form ...${{...n,onKeyDown:o,onSubmit:s}}>${t}</form>`}var Lt=e=>t=>e(t.currentTarget.value);function te({legend:e,name:t=e,options:n,value:o,onPick:s}){return l`
    <fieldset class="pick">
      <legend>${e}</legend>
      ${n.map(([r,i])=>l`
          <label>
            <input
              type="radio"
              name=${t}
              checked=${r===o}
              onChange=${()=>s(r)}
            />
            <span>${i}</span>
          </label>
        `)}
    </fieldset>
  `}function Zr(e){let t=D(null);return k(()=>{var n;e&&((n=t.current)==null?void 0:n.focus())},[]),t}function un({label:e=d("name.label"),name:t,focused:n,onName:o}){return l`
    <label class="field">
      ${e}
      <input
        ref=${Zr(n)}
        value=${t}
        onInput=${Lt(o)}
        placeholder=${d("name.default")}
        maxlength="24"
        autocomplete="nickname"
      />
    </label>
  `}var Ms=e=>e.trim()||d("name.default"),Pe=(e,t)=>e.sitting(t,d("name.default"));function ry(e){k(()=>{e.identity.me||Pe(e,Ot())},[])}async function Nt(e,t){var s;let n=await Pe(e,t),o=(n==null?void 0:n.player)!==((s=e.identity.me)==null?void 0:s.token)&&(n==null?void 0:n.player);return o&&await e.playAs(o),n}function ee({label:e,name:t,action:n,primary:o,needed:s=!o,focused:r,onName:i}){let[a,c]=w(t);return l`
    <${Jt} class="with-button" onSend=${()=>i(a)}>
      <${un} ...${{label:e,name:a,focused:r}} onName=${c} />
      <button class=${o?"primary":""} disabled=${s&&!a.trim()}>
        ${n}
      </button>
    <//>
  `}function Xc({identity:e}){let{name:t,claim:n,outcome:o}=e.state.proof,[s,r]=w(void 0),i=async u=>(r(void 0),r(await e.prove(u))),a=()=>e.giveUp(),c=s?pt(s):o&&d(`return.${o}`);return l`
    <${rt} title=${d("return.title",{name:t})} onClose=${a}>
      <p>${d("return.taken",{name:t})}</p>
      <${fn} label=${d("account.pin")} action=${d("door.enter")} onPin=${i} />
      <p role="status">
        ${c&&l`<span class="caution">${c}</span>`}
        ${n&&!c&&l`${d("return.waiting")} <strong class="code claim">${n}</strong>`}
      </p>
      <div class="actions">
        <button onClick=${()=>i()}>${d("return.ask_host")}</button>
        <button onClick=${a}>${d("return.other")}</button>
      </div>
    <//>
  `}function fn({label:e,action:t,focused:n,onPin:o}){let[s,r]=w("");return l`
    <${Jt} class="with-button" onSend=${()=>(o(s),r(""))}>
      <label class="field"
        >${e}<input
          ref=${Zr(n)}
          type="password"
          inputmode="numeric"
          autocomplete="off"
          maxlength="20"
          value=${s}
          onInput=${Lt(r)}
      /></label>
      <button disabled=${!s}>${t}</button>
    <//>
  `}function Vc({client:e,state:t,watching:n}){let{identity:o}=e;return l`
    <div class="doorstep claims" aria-live="polite">
      ${O("host")&&t.server&&l`<${ip} ...${{client:e,state:t}} />`}
      ${t.table&&!n&&l`<${ap} key=${t.table.view.code} ...${{client:e,state:t}} />`}
    </div>
    ${o.state.proof&&l`<${Xc} identity=${o} />`}
  `}function ip({client:e,state:{server:t,claimsEdition:n}}){let[o,s]=w(0),r={type:"list_claims",token:O("host")},i=Ae(e,r,`${t==null?void 0:t.time} ${n} ${o}`),[a]=(i==null?void 0:i.type)==="claims"?i.claims:[];if(!a)return null;let c=u=>()=>e.asHost({type:"let_in",code:a.code,agree:u}).then(()=>s(o+1));return l`<div key=${a.code} class="offer">
    <span>${d("host.claim",{...a})}</span>
    <${Me}
      label=${d("host.let_in")}
      question=${d("host.let_in.sure",{...a})}
      onConfirm=${c(!0)}
    />
    <button onClick=${c(!1)}>${d("host.keep_out")}</button>
  </div>`}function ap({client:e,state:{table:t}}){let[n,o]=w(!1),{players:s,barred:r}=e.identity.state;if(!t||n||t.view.result||t.role.seats.length>0)return null;let i=({number:c})=>t.view.seats.some(({player:u})=>u===c),a=!(s[0]&&i(s[0]))&&s.find(i);return a||r?l`<div class="offer">
    <span>${a?d("who.seat",{name:a.name}):d("who.barred")}</span>
    ${a&&l`<button onClick=${()=>e.playAs(a.token)}>${d("who.i_am",{name:a.name})}</button>`}
    <button onClick=${()=>o(!0)}>${d("who.watch")}</button>
  </div>`:null}var cp=8e3,lp=12*36e5;function Jr(e,t,n=1/0){var s;k(()=>t?e.events.want(t,n):void 0,[t,n]);let o=t?e.events.followed[t]:void 0;return n>0&&((s=o==null?void 0:o.view)==null?void 0:s.top)===0?void 0:o}function Zc(e,t){var i;let n=Jr(e,t.has("tv")?null:O("event"),0),o=n==null?void 0:n.role.table;k(()=>{!o||O("called","sessionStorage")===o||(W("called",o,"sessionStorage"),(io(t)!==o||t.has("watch"))&&fe(nt(o)))},[o]);let s=(i=n==null?void 0:n.view)==null?void 0:i.ended,r=(n==null?void 0:n.refused)||s&&Date.now()-Date.parse(s)>lp;k(()=>{r&&W("event","")},[r])}function Jc(e){let{code:t="",event:n,result:o}=e!=null?e:{},s=D(!1);e&&!o&&(s.current=!0),k(()=>{let r=O("called","sessionStorage")===t&&O("left","sessionStorage")!==t;if(!o||!n||n!==O("event")||!(r||s.current))return;let i=setTimeout(()=>fe(vt(n)),cp),a=({target:c})=>{c instanceof Element&&!c.closest(".board")&&clearTimeout(i)};for(let c of["click","input"])addEventListener(c,a);return()=>{r&&W("left",t,"sessionStorage"),clearTimeout(i);for(let c of["click","input"])removeEventListener(c,a)}},[!!o])}var tl=(e,t)=>(n,o)=>e.tell({type:n,event:t,...e.events.tokens(t),...o});var up={goal:"tent",floe:"floe",explorer:"explorer-0",rope:"rope",fish:"fish",toll:"fish",bear:"bear"};function el({rules:e}){let t=n=>d(n==="toll"&&e===1?"help.toll.none":`help.${n}.text`);return l`
    <ul class="help-card">
      ${Object.entries(up).map(([n,o])=>l`<li>
            <${At} name=${o} />
            <p><strong>${d(`help.${n}`)}</strong> ${t(n)}</p>
          </li>`)}
    </ul>
    <p class="quiet keys">${d("help.keys")}</p>
    <div class="actions">
      <a class="button" href="?rules" target="_blank">${d("lobby.rules")}</a>
      <a class="button" href="?tutorial" target="_blank">${d("lobby.tutorial")}</a>
    </div>
  `}function nl(){let e=(n,o)=>l`
    <${te}
      legend=${d(`settings.${n}`)}
      options=${o}
      value=${ft[n]}
      onPick=${s=>Sr(n,s)}
    />
  `,t=(n,o)=>e(n,o.map(s=>[s,d(`settings.${n}.${s}`)]));return l`
    ${e("language",Object.entries(Mr).map(([n,o])=>[n,l`<span lang=${n}>${o}</span>`]))}
    <small class="quiet">${d("settings.translation")}</small>
    ${t("theme",["auto","light","dark"])} ${t("sound",["on","off"])}
    ${t("awake",["on","off"])}
  `}function Ss(){let[e,t]=Object.entries(Mr).filter(([n])=>n!==ft.language)[0];return l`<button class="plain" lang=${e} onClick=${()=>Sr("language",e)}>
    ${t}
  </button>`}function Ue({atHome:e,rules:t,tools:n,menu:o,children:s}){let[r,i]=w(null),a=()=>i(null);return l`
    <header class="top-bar">
      ${!e&&l`<a
          class="button plain square"
          href="./"
          onClick=${et}
          aria-label=${d("table.lobby")}
          title=${d("table.lobby")}
          ><${F} name="back"
        /></a>`}
      <div class="middle">${s}</div>
      ${n}
      ${!e&&l`<${$t} glyph="help" label=${d("help.title")} onClick=${()=>i("help")} />`}
      <${$t} glyph="menu" label=${d("common.menu")} onClick=${()=>i("menu")} />
      ${r==="help"&&l`<${rt} title=${d("help.title")} onClose=${a}><${el} rules=${t} /><//>`}
      ${r==="menu"&&l`<${rt} title=${d("common.menu")} onClose=${a}>
          ${o==null?void 0:o(a)}
          <h3>${d("settings.title")}</h3>
          <${nl} />
        <//>`}
    </header>
  `}function ol({table:e}){let t=e==null?void 0:e.view.spectators;return l`
    <h1>${d("title")}</h1>
    <span class="code">${e==null?void 0:e.view.code}</span>
    ${!!t&&l`<span class="quiet audience" role="img" aria-label=${d("table.spectators",{count:t})} title=${d("table.spectators",{count:t})}><${F} name="eye" />${t}</span>`}
  `}function sl(e,t,n,o,s,r){var h;let{kind:i,label:a,currents:c={},source:u}=e.hexes[o],f=t.floes[o],m=[...s.map(({kind:p,cost:A={}})=>d(`${r?"seen":"way"}.${p}`,{cost:Gt(A)||d("hex.free")})),f?Co(e,f):a?U("island",a):d(`hex.${i}`),...t.explorers.flatMap((p,A)=>p.filter($=>$===o).map(()=>d("hex.explorer",{name:C(n[A])}))),Gt((h=t.items[o])!=null?h:{}),...Object.entries(c).map(([p,A])=>d("hex.current",{side:d(`side.${p}`),count:A})),u?d("hex.source"):""];return`${o}: ${m.filter(Boolean).join(d("list.clause"))}`}function Co(e,{id:t,turned:n}){let o=r=>d(`side.${De[(De.indexOf(r)+n)%De.length]}`),s=e.floes[t].map(o);return s.length?d("hex.jagged",{sides:ut(s)}):d("hex.smooth")}function ti(e){let{tolls:t,airlift:n,exposed:o}=e!=null?e:{},s=Object.values(t!=null?t:{}).reduce((r,i)=>r+i,0);return[t&&d("warning.toll",{count:s,places:ut(Object.keys(t))}),n?d("warning.airlift"):o&&d("warning.exposed",{places:ut(o)})].filter(Boolean).join(" ")}function Gt(e){return ut(Object.entries(e).map(([t,n])=>d(`count.${t}`,{count:n})))}var fp=["floe","card","draw","end"],dp=["station","floe","card","place"],mp=24,$e=({kind:e=""})=>!fp.includes(e);function dn({options:e},t){if(!e.quick_start)return 0;let n=t.findIndex(({kind:o=""})=>!dp.includes(o));return n<0?t.length:n}function rl(e,t,n){let o=Math.max(n,dn(e,t)),s=[];return t.slice(o).forEach((r,i)=>{if(!$e(r))return;let[a,c]=[mn(e,r,o+i+1),s[s.length-1]];(c==null?void 0:c.name)===a?c.deeds=d("step.then",{first:c.deeds,second:Pn(r)}):s.push({name:a,deeds:Pn(r)})}),s.map(r=>d("step.sentence",r)).join(" ")}function il(e,{kind:t,at:n,to:o,side:s,spin:r,item:i,cost:a},c){var m;let u=(m=r!=null?r:i)!=null?m:s&&!o?"off":void 0,f=d([e,t,u!=null?u:[]].flat().join("."),{at:n,to:o,...c});return a?d("step.paying",{step:f,cost:Gt(a)}):f}var Pn=e=>il("step",e);function al(e,t,n){var s;let o=n?Co(e,{id:n,turned:(s=t.turned)!=null?s:0}):"";return il("advise",t,{floe:o})}function mn({origin:e,seats:t},{seat:n=0},o){return C((e&&o<=e.step_count?e.seats:t)[n])}function cl(e,{kind:t,who:n}){let o=U("news",t)===t?"":d(`news.${t}`,{name:n&&C(n)});return t==="starts"&&e.votes?`${ei(e)} ${o}`:o}function ei({seats:e,votes:t=[]}){let n=e.flatMap((o,s)=>o.level?[]:`${C(o)} ${t[s]}`);return t.some(Boolean)?d("vote.tally",{votes:ut(n)}):d("vote.none")}function Un(e){let{result:t,seats:n}=e,{reason:o="",winner:s}=t!=null?t:{};if(o==="unfinished"||o==="closed")return[d(`result.${o}`),""];let r=n.flatMap(f=>f.out?d(`news.${f.out}`,{name:C(f)}):[]),i=o==="last_seat"&&r.join(" ")||U("result",o),a=`${i} ${d("result.by_position")}`;if(s!==void 0)return[d("prompt.won",{name:C(n[s])}),o==="as_it_stood"?a:i];let c=n.filter((f,m)=>{var h;return((h=e.places)==null?void 0:h[m])===1}),u=n.every(f=>f.out||c.includes(f));return!e.places||u&&o==="agreed"?[d("prompt.drawn"),i]:[d("result.first",{count:c.length,names:ut(c.map(C))}),a]}function Fn({places:e=[],result:t}){return((t==null?void 0:t.reason)==="closed"?[]:e.map((o,s)=>s)).sort((o,s)=>e[o]-e[s])}function ni(e,t){var i;let n=e.slice(-mp).reverse(),o=(i=n.find($e))==null?void 0:i.seat,s=({seat:a})=>t===void 0?(a!=null?a:o)!==o:a===t,r=n.findIndex(s);return e.length-(r<0?n.length:r)}function Es({unrated:e,rated:t=[],seats:n}){if(e)return U("unrated",e);let o=n.filter((s,r)=>s.name&&!t.includes(r));return o.length>0?d("rated.except",{names:ut(o.map(C))}):d("rated.all")}var oi=!1,ll=()=>oi;function Cs({view:{code:e,chat_count:t=0}}){let[n,o]=w(()=>{var r;return Number((r=O(`read.${e}`))!=null?r:0)}),s=()=>t>n&&(W(`read.${e}`,`${t}`),o(t));return[Math.max(t-n,0),s]}function ul({unread:e,onClick:t}){let n=e?d("chat.unread",{count:e}):d("chat.open");return l`<button
    class=${G({"plain square to-chat":!0,unread:e})}
    aria-label=${n}
    onClick=${t}
  >
    <${F} name="chat" />${e>0&&l`<span class="badge">${e}</span>`}
  </button>`}function Is({client:e,table:{view:t,role:n,chat:o},onSeen:s}){let[r,[i,a]]=[D(null),w(!1)];k(()=>{let $=new IntersectionObserver(g=>a(oi=g[g.length-1].isIntersecting));return r.current&&$.observe(r.current),()=>($.disconnect(),oi=!1)},[]),k(()=>{i&&s()},[i,t.chat_count]);let c=e.may("mute"),[[u,f],[m,h]]=[w(""),w(Ot)],p=n.seats.length===0&&!e.identity.me;async function A(){if(!u.trim()||p&&!await Nt(e,m))return;f(""),await e.act({type:"say",text:u,name:Ms(Ot())})||f(g=>g||u)}return l`
    <div class="lines chat" role="log" tabindex="0" aria-label=${d("chat.title")}>
      <div>
        ${o.length===0&&l`<p>${d("chat.none")}</p>`}
        ${o.map(({number:$,name:g,text:y,colour:v})=>l`
            <p key=${$}>
              ${v===void 0?l`<${F} name="eye" />`:l`<${At} name=${qc(t,v)} />`}
              <span><bdi class="speaker">${g}</bdi> <bdi>${y}</bdi></span>
              ${v===void 0&&c&&l`<${$t} glyph="silence" label=${d("chat.mute",{name:g})} onClick=${()=>c({line:$})} />`}
            </p>
          `)}
      </div>
    </div>
    <${Jt} class="with-button" onSend=${A}>
      ${p&&u&&l`<${un} name=${m} onName=${h} />`}
      <input
        ref=${r}
        value=${u}
        onInput=${Lt(f)}
        maxlength="500"
        enterkeyhint="send"
        aria-label=${d("chat.say")}
        placeholder=${d("chat.say")}
      />
      <button>${d("chat.send")}</button>
    <//>
  `}var pp=["starts","time","draw_lapsed"],hp=6e3,Ap=2;function fl({table:e}){let[t,n]=w([]);k(()=>{if(!(e!=null&&e.heard))return;let{view:s,role:r,seq:i,heard:a}=e,c=r.seats.map(h=>s.seats[h].name),m=a.news.filter(({kind:h,who:p})=>!c.includes(p==null?void 0:p.name)||pp.includes(h)).map(h=>cl(s,h)).filter(Boolean).map((h,p)=>({text:h,key:`${i} ${p}`,said:!1}));a.said&&!ll()&&m.push({text:d("plain.says",{...a.said}),key:`${i}`,said:!0}),n(h=>[...h,...m].slice(-Ap)),setTimeout(()=>n(h=>h.filter(p=>!m.includes(p))),hp)},[e==null?void 0:e.heard]);function o({said:s}){var r;n([]),s&&((r=document.querySelector(".to-chat"))==null||r.click())}return l`<div class="news-flash" aria-live="polite">
    ${t.map(s=>l`<p key=${s.key} onClick=${()=>o(s)}><bdi>${s.text}</bdi></p>`)}
  </div>`}var $p=30;function Bs({clocks:e,seat:t,now:n}){let o=e.running===t,s=Math.max(e.left[t]-(o?Math.max(n()-e.since,0):0),0),[,r]=w({});k(()=>{if(!o)return;let a=setTimeout(()=>r({}),s%1e3||1e3);return()=>clearTimeout(a)});let i=Math.ceil(s/1e3);return l`
    <span role="timer" class=${G({clock:!0,running:o,low:i<=$p})}>
      ${`${Math.floor(i/60)}:${`${i%60}`.padStart(2,"0")}`}
    </span>
  `}var[ml,si,Io,gp]=["#17293b","#ffd166","#e4472b","#f3c49b"],dl=e=>l`
  <circle r="27" fill="#fff8ea" />
  <circle r="20" fill=${gp} stroke-width="1.4" />
  ${e}
`,ri={crown:()=>l`
    <path d="M-22 17-27-14l15 12L0-22 12-2l15-12-5 31z" fill=${si} />
    <path d="M-22 17h44v6h-44z" fill="#dd9f2f" />
    <circle cy="7" r="4" fill=${Io} stroke-width="1.4" />
  `,cup:()=>l`
    <path
      d="M-15-18h-11q0 18 14 19M15-18h11q0 18-14 19"
      fill="none"
      stroke="#dd9f2f"
      stroke-width="5"
    />
    <path d="M-17-25h34Q18 4 4 9v9h-8V9Q-18 4-17-25z" fill=${si} />
    <path d="M-14 18h28v8h-28z" fill="#9c5a3c" />
    <path d="M-9-19q0 12 4 18" fill="none" stroke="#fff" />
  `,helicopter:()=>l`
    <path d="M-4 10v9M-18 10v9M-26 19H4" fill="none" stroke="#c9d8e4" stroke-width="3" />
    <path d="M2-6h22l4-9h3V0L2 5z" fill=${Io} />
    <path d="M-28 4q0-15 17-15H-2q8 0 8 11T-4 12h-17q-7 0-7-8z" fill=${Io} />
    <path d="M-25 1q2-8 12-8v8z" fill="#bfe8ff" stroke-width="1.4" />
    <path d="M-9-12v-7" stroke="#c9d8e4" stroke-width="3" />
    <path class="rotor" d="M-31-19h44" stroke="#c9d8e4" stroke-width="3" />
  `,barrier:()=>l`
    <circle r="25" fill=${Io} />
    <path d="M-16-5h32V5h-32z" fill="#fff" stroke="none" />
  `,wave:()=>l`
    <path d="M-28 20Q-26-22 6-22q17 0 21 14-13-7-18 3T28 12v8z" fill="#3fa7e0" />
    <path d="M-14-9Q-8-18 6-17q7 0 11 3" fill="none" stroke="#fff" stroke-width="4" />
  `,paw:()=>l`
    <g fill="#fff3d1">
      <path d="M0-2q9 0 16 14 4 12-7 12-9-3-18 0-11 0-7-12Q-9-2 0-2z" />
      <ellipse cx="-21" cy="-4" rx="6" ry="8" /><ellipse cx="21" cy="-4" rx="6" ry="8" />
      <ellipse cx="-8" cy="-17" rx="6" ry="8.5" /><ellipse cx="8" cy="-17" rx="6" ry="8.5" />
    </g>
  `,camp:()=>l`<use href="#tent" y="6" />`,cheer:()=>l`
    <path d="M0-27 8-9l19 2-14 13 4 19L0 15l-17 10 4-19-14-13 19-2z" fill=${si} />
    <path d="M-5-2v1M5-2v1M-5 5q5 5 10 0" fill="none" stroke-width="2.6" />
  `,heart:()=>l`
    <path d="M0 25C-40-2-22-36 0-13 22-36 40-2 0 25z" fill=${Io} />
    <path d="M-18-7q1-7 7-7" fill="none" stroke="#fff" stroke-width="3" />
  `,gasp:()=>dl(l`
      <path d="M-7-5v1M7-5v1" stroke-width="4.5" />
      <path d="M-12-11q3-4 7-3M12-11q-3-4-7-3" fill="none" stroke-width="1.6" />
      <ellipse cy="9" rx="5" ry="6.5" fill="#7a2c20" />
    `),laugh:()=>dl(l`
      <path d="M-12-4q4-7 8 0M4-4q4-7 8 0" fill="none" stroke-width="2.4" />
      <path d="M-11 3h22a11 11 0 0 1-22 0z" fill="#7a2c20" />
      <path d="M-8 5H8" stroke="#fff" stroke-width="2.6" />
    `),bear:()=>l`
    <g fill="#fff3d1">
      <circle cx="-18" cy="-17" r="8" /><circle cx="18" cy="-17" r="8" />
      <ellipse cy="2" rx="25" ry="23" />
    </g>
    <path d="M-15-9l8 3M15-9 7-6" />
    <path d="M-9-2v1M9-2v1" stroke-width="4" />
    <path d="M-5 5h10l-5 5z" fill=${ml} />
    <path d="M0 10v4M-8 14q4 4 8 0 4 4 8 0" fill="none" />
  `},pl={win:"cup",camp:"camp",bear:"bear",chase:"bear",chase_over:"bear",threat:"bear",flight:"paw",airlift:"helicopter",ride:"wave",block:"barrier",lead:"crown",missed:"gasp"},jn=({name:e})=>{var t;return l`<g stroke=${ml} stroke-width="2" stroke-linejoin="round" stroke-linecap="round"
    >${(t=ri[e])==null?void 0:t.call(ri)}</g
  >`},pn=({name:e,label:t})=>l`<svg
    class="icon"
    viewBox="-32 -32 64 64"
    role="img"
    aria-label=${t}
    aria-hidden=${!t}
  >
    <${jn} name=${e} />
  </svg>`;var hl=2;function Wn({rows:e}){if(e.length===0)return null;let t=[...new Set(e.map(({place:o})=>o))],n=t.map((o,s)=>{let r=e.filter(c=>c.place===o),i=U("place",`${o}`),a=Math.min(Math.ceil(Math.sqrt(r.length)),hl+1)+(s?0:.4);return l`<li
      class=${G({crowd:r.length>hl,top:s===0})}
      style=${{"--step":Math.min(s,3),flexGrow:a,order:s===1?-1:0}}
    >
      <strong>${o===1&&t.length>1&&l`<${pn} name="cup" />`}${i}</strong>
      <div>${r.map(yp)}</div>
    </li>`});return l`<ol class="rostrum" aria-label=${d("ending.places")}>
    ${n}
  </ol>`}function Hn(e){return Fn(e).map(t=>{var s,r;let{player:n,out:o}=e.seats[t];return{place:(r=(s=e.places)==null?void 0:s[t])!=null?r:0,...Vr(e,t),player:n,name:C(e.seats[t]),note:o&&d(`players.${o}`)}})}function yp({name:e,colour:t,figure:n,note:o,player:s}){let r=l`<bdi>${e}</bdi>`;return l`<span>
    ${t!==void 0&&l`<${At} name=${be({colour:t,figure:n})} />`}
    ${s?l`<a class="player-link" href="?player=${s}" onClick=${et}>${r}</a>`:r}
    ${o&&l`<small>${o}</small>`}
  </span>`}var Al=8,I1=({played:e},t)=>e[t].final?d("event.final"):d("event.round",{round:t+1});function B1(e){let{status:t,played:n,rounds:o}=e;return t!=="playing"?d(`event.${t}`):n[n.length-1].final?d("event.final"):d(yl(e)>0?"event.round_of":"event.after",{round:n.length,total:o})}function O1({rounds:e,seats:t,final:n,round_seconds:o,start_at:s,status:r}){return[d("event.terms",{rounds:e,seats:t}),o&&d("event.terms.minutes",{minutes:Math.ceil(o/60)}),n&&d("event.terms.final"),s&&r==="open"&&d("event.terms.start_at",{count:s})].filter(Boolean).join(" · ")}var $l=({pairings:e})=>Object.values(e).filter(({over:t})=>!t);function gl(e){let t=$l(e).flatMap(({entrants:n})=>n);return n=>{let{presence:o}=e.entrants[n];return o!=="left"&&t.includes(n)?"playing":o}}var yl=e=>{var t;return $l(e).length+((t=e.unlisted_playing)!=null?t:0)},wl=({order:e,unlisted:t=0})=>e.length+t,xl=({entrants:e})=>Object.values(e).some(({points:t,final_place:n})=>t||n);function wp({played:e,pairings:t,draft:n,rounds:o}){let s=e[e.length-1];return s!=null&&s.final?t[s.tables[0]].entrants:e.length===o&&n[0]||[]}function L1(e,t){let{entrants:n,played:o,draft:s}=e;if(e.status==="finished")return o.length>0?xp(e):d("event.unplayed");let{entrant:r=-1,table:i}=t!=null?t:{},[a,c,u]=[n[r],wp(e),yl(e)];if(i)return d("event.your_game");if(a!=null&&a.presence)return U("event.you",a.presence);let f=o.length>0?s.findIndex(m=>m.includes(r)):-1;if(f>=0){let m=s[f].filter(p=>p!==r),h=c.length>0?"event.your_final":"event.your_next";return d(h,{number:f+1,names:Bo(e,m)})}return c.length>0&&!c.includes(r)?d(a?"event.you.not_in_final":"event.finalists",{names:Bo(e,c)}):u>0?d("event.still_playing",{count:u}):a?d("event.you.in"):""}function T1(e){if(!e.tie)return"";let{entrants:t,through:n,by_games:o,by_lot:s}=e.tie;return d(`event.tie.${o&&s?"both":o?"games":"lot"}`,{names:Bo(e,t),through:Bo(e,n)})}function xp(e){let t=e.order.filter(s=>e.entrants[s].place===1),n=Object.values(e.entrants).filter(s=>s.final_place===1).length,o=["event.won","event.won.final","event.won.drawn_final"][Math.min(n,2)];return d(o,{names:Bo(e,t)})}function Bo({entrants:e},t){let n=ut(t.slice(0,Al).map(o=>C(e[o])));return t.length>Al?d("event.and_others",{names:n}):n}var vp=["points","wins","opposition"],vl=4;function F1({view:e,own:t,numbers:n=e.order,tool:o}){let s=gl(e),r=xl(e),i=r?vp:[],a=n.map(c=>{let u=e.entrants[c],[{final_place:f},m]=[u,s(c)];return l`<tr
      key=${c}
      class=${G({own:c===t,absent:u.presence})}
    >
      ${r&&l`<td>${u.place}</td>`}
      <th scope="row">
        <bdi>${C(u)}</bdi>
        ${u.bot&&l` <small>${d("players.bot")}</small>`}
        ${f&&l` <small class="finalist">${_l(f)}</small>`}
        ${m&&l` <small class=${m} title=${U("event.is",m)}>${U("event.is",m)}</small>`}
      </th>
      ${i.map(h=>{var p;return l`<td class=${h}>${(p=u[h])!=null?p:0}</td>`})}
      ${o&&l`<td class="tool">${o(c)}</td>`}
    </tr>`});return l`
    <table class="standings">
      <thead>
        <tr>
          ${r&&l`<th scope="col">${d("club.rank")}</th>`}
          <th scope="col" class="entrant">${d("event.entrants",{count:wl(e)})}</th>
          ${i.map(c=>l`<th scope="col" class=${c}>${d(`event.${c}`)}</th>`)}
          ${o&&l`<td />`}
        </tr>
      </thead>
      <tbody>
        ${a}
      </tbody>
    </table>
  `}function j1({view:{order:e,entrants:t}}){let n=e.map(s=>t[s]),o=[1,2,3].flatMap(s=>{let r=n.filter(a=>a.place===s),i=a=>({place:s,name:a,note:_p(r[0])});return r.length<=vl?r.map(a=>({...i(C(a)),colour:s-1,...a.outfit})):i(d("event.and_others",{names:ut(r.slice(0,vl).map(C))}))});return l`<${Wn} rows=${o} />`}var _l=e=>d("event.in_final",{place:d(`place.${e}`)}),_p=({final_place:e,points:t=0})=>e?_l(e):d("event.scored",{count:t});function bl({client:e,view:{ends_at:t}}){if(t===void 0)return null;let n=e.now(),o={left:[t-n],since:n,running:0};return l`<${Bs} clocks=${o} seat=${0} now=${()=>e.now()} />`}function kl({client:e,table:{code:t,event:n="",last_round:o,result:s}}){var m,h,p;let r=(m=Jr(e,n,0))==null?void 0:m.view,i=l`<h1 class="unseen">${(h=r==null?void 0:r.name)!=null?h:d("title")}</h1>`;if(!r)return i;let a=r.played.map(({tables:A})=>A.indexOf(t)+1).find(Boolean),c=r.played.findIndex(({tables:A})=>A.includes(t)),u=(p=r.played[c])!=null&&p.final?d("event.final"):d("event.table",{number:a}),f=l`${u} <${bl} ...${{client:e,view:r}} />`;return l`${i}<a
      class="button plain event-badge"
      href=${vt(n)}
      onClick=${et}
      title=${d("event.standings")}
    >
      <${F} name="podium" /><span class="unseen">${d("event.standings")}</span>
      <span>
        ${s?l`<bdi>${r.name}</bdi>`:o?l`<b class="caution">${d("event.last_round")}</b>`:f}
      </span>
    </a>`}function Os({hex:{currents:e={}}}){let t=Object.keys(e).length>1;return Object.entries(e).map(([n,o])=>{let[s,r]=t?[8,Math.min(8,21/o)]:[11,Math.min(12,44/o)],i=Sl(o,s,r,t?-(o-1)*r*.5-13:0);return l`<path class="arrows" d=${i} transform="rotate(${_t(n)})" />`})}function Ml({hex:{currents:e={}}}){let t=n=>Math.sin(_t(n)*Math.PI/180);return Object.entries(e).sort(([n],[o])=>t(n)-t(o)).map(([n,o],s)=>{let r=Sl(o,7,Math.min(8,26/o),0);return l`<g transform="translate(${s?26:-26} 0) rotate(${_t(n)})"
        ><path class="casing" d=${r} /><path class="arrows" d=${r}
      /></g>`})}function Sl(e,t,n,o){let[s,r]=[o+(e-1)*n/2+t/3,t*.7];return Array.from({length:e},(i,a)=>`M${-t} ${s-a*n}l${t} ${-r}l${t} ${r}`).join("")}var El=46,bp=3,kp=9;function Tt({board:e,id:t,degrees:n}){let o=e.floes[t],s=it(De.flatMap(i=>Cl(i,o.includes(i)))),r={transform:`rotate(${n}deg)`};return l`
    <g transform="translate(0 4)"
      ><polygon class="floe-side turning" points=${s} style=${r}
    /></g>
    <g class="turning" style=${r}>
      <polygon class="floe-top" points=${s} />
      <${Mp} ...${{board:e,id:t}} />
    </g>
  `}var Mp=({board:e,id:t})=>e.floes[t].map(n=>l`<polyline class="jagged" points=${it(Cl(n,!0))} />`);function Cl(e,t){let n=_t(e),o=St(ao,n-30,El),s=t?bp*2:1;return Array.from({length:s+1},(r,i)=>{let a=St(o,n+90,El*i/s);return t&&i%2?St(a,n,-kp):a})}function Il({board:e,layout:{game:t,everyone:n,degrees:o},drawings:s}){let r=new Set(n.map(({hex:h})=>h)),i=[...r].filter(h=>e.hexes[h].kind==="camp"),a=h=>{var p;return l`<${Se}
      items=${(p=t.items[h])!=null?p:{}}
      crowded=${ac(e,t,h)}
      on=${h}
    />`},c=h=>{let p=h in t.items||r.has(h);return l`<g class="beneath"><${p?Ml:Os} hex=${e.hexes[h]} /></g>`},u=Object.entries(t.floes).sort(([,h],[,p])=>h.id-p.id),f=h=>u.map(([p,{id:A}])=>l`<g
          key=${A}
          class="adrift"
          data-piece="floe ${A}"
          data-at=${p}
          style=${{transform:we(R(e,p))}}
          >${h(p,A)}</g
        >`),m=h=>i.map(p=>l`<g
          key=${p}
          data-piece="fire ${p}"
          transform="${X(R(e,p))} ${X(rc)}"
          >${h}</g
        >`);return l`
    <g class="floes"
      >${f((h,p)=>l`<${Tt} board=${e} id=${p} degrees=${o[p]} />`)}</g
    >
    <g class="firelight"
      >${m(l`<ellipse cy="-8" rx="42" ry="25" /><ellipse cy="-3" rx="26" ry="16" />`)}</g
    >
    <g class="props under" />
    <g>
      ${n.map(({piece:h,seat:p,hex:A,spot:$})=>l`<g
            key=${h}
            class="explorer"
            data-piece=${h}
            data-seat=${p}
            data-at=${A}
            style=${{transform:ss($)}}
            ><circle class="halo" cy="-3" r="25" fill="none" /><use
              class="arriving"
              href="#${s[p]}"
          /></g>`)}
    </g>
    <g>${m(l`<${Sp} />`)}</g>
    <g>${f(h=>[a(h),c(h)])}</g>
    <g>
      ${Object.keys(t.items).filter(h=>!(h in t.floes)).map(h=>l`<g key=${h} transform=${X(R(e,h))}>${a(h)}</g>`)}
    </g>
    <g class="props over" />
  `}var Sp=()=>l`<path class="flame" d="M0 4C-14 4-14-8-8-15q0 5 3 6Q-7-20 2-27q-1 9 6 14C14-6 12 4 0 4z" />
    <path class="flame core" d="M0 3C-7 3-7-4 0-13 2-7 9 1 0 3z" />`;function Se({items:e,crowded:t=!1,alone:n=!1,on:o}){let{bear:s=0}=e,r=["rope","fish"].filter(a=>e[a]),i=t||s>0;return l`
    ${Array.from({length:s},(a,c)=>{let u=cc(c,s,t);return l`<use
        key=${c}
        class="bear arriving"
        data-piece=${o&&`bear ${o} ${c}`}
        href="#bear"
        transform="${X(u)} scale(${u.size})"
      />`})}
    ${r.map((a,c)=>{let[u,f]=[(c-(r.length-1)/2)*29,n?0:i?23:13];return l`
        <g key=${a} class="arriving" transform="translate(${u} ${f})">
          <use
            href="#${a}"
            x=${e[a]===1?0:-7}
            transform="scale(${i||n?.82:.95})"
          />
          ${e[a]!==1&&l`<text class="count" x="12" dy="0.42em">${e[a]}</text>`}
        </g>
      `})}
  `}var Bl=[1,2,3];function Ol({board:e}){let t=Object.keys(e.hexes).filter(n=>e.hexes[n].currents);return Bl.map(n=>{let s=t.filter(r=>Math.min(Ep(e,r),Bl.length)===n).map(r=>`M${Wt(50,R(e,r))}z`).join("");return l`<path class="lane speed-${n}" d=${s} />`})}function Ep({hexes:e},t){var r;let n=e[t],s=[n,...Object.values(e).filter(({x:i})=>i===n.x)].map(({currents:i={}})=>Object.values(i));return((r=s.find(i=>i.length===1))!=null?r:s[0])[0]}var Ll=[l`<path
    class="hide"
    d="M-7 0q4-8 3-15-14 1-19-14 8 4 14 3 6 0 9 5 3-5 9-5 6 1 14-3Q18-14 4-15q-1 7 4 15z"
  />`,l`<path class="hide walrus" d="M-16 0q0-27 16-27T16 0z" />
    <path class="muzzle" d="M0-14c-11-5-13 9 0 6 13 3 11-11 0-6z" />
    <path class="tusks" d="M-5-7v11M5-7v11" /><path class="eyes" d="M-6-19v.1M6-19v.1M0-14v.1" />`,l`<path class="hide beluga" d="M-22 0q-1-15 13-15Q10-14 23 0z" />
    <path class="eyes" d="M-14-6v.1" /><path class="spout" d="M-7-19q-1-9-8-9M-6-19q1-11 9-10" />`];function Tl({board:e}){let{x:t,y:n,width:o,height:s}=ht(e),r=Object.keys(e.hexes).filter(m=>e.hexes[m].currents),i=r.map(m=>R(e,m)),a=Math.max(...i.map(m=>m.y)),c=i.filter(m=>Math.round(2*(a-m.y)/Mt)===1),u=Array.from({length:Math.floor(o/4)},(m,h)=>{let p=n+34+12*Math.sin(h/13)+4*Math.sin(h/4.3);return`M${t+h*4} ${p.toFixed(1)}v${-(14+yt("sky",h)*30).toFixed()}`}),f=i.filter((m,h)=>yt(r[h],9)<.45).map(m=>`M${it([{x:m.x+11,y:m.y+Mt/2}])}q5 4 9-2 5 6 10 0 4 6 9 2`);return l`<g class="offing">
    <linearGradient id="aurora" x2="0" y2="1">
      <stop stop-color="#b48cff" stop-opacity="0" />
      <stop offset="0.55" stop-color="#4be3a4" stop-opacity="0.22" />
      <stop offset="0.8" stop-color="#7dffd0" stop-opacity="0.4" />
      <stop offset="1" stop-color="#7dffd0" stop-opacity="0.08" />
    </linearGradient>
    <path class="wavelets" d=${f.join("")} />
    <path class="aurora" d=${u.join("")} stroke="url(#aurora)" />
    ${c.slice(0,Ll.length).map((m,h,p)=>{let A=c[Math.floor(h*c.length/p.length)];return l`<g transform=${X({x:A.x,y:n+s-12})}>
        <ellipse class="wash" rx="26" ry="5" />${Ll[h]}
      </g>`})}
  </g>`}var Ls=[51,38,17,38];function zl({board:e}){let t=Object.keys(e.hexes),[n,o]=[t[0],t[t.length-1]].map(i=>t.filter(a=>a[0]===i[0])),s=Dl(e,n,1)+Dl(e,o,-1),r=[...n,...o];return l`<g class="shores">
    <path class="shallows" d=${s} />
    <path class="breakers" d=${s} transform="translate(0 4)" />
    <path class="shelf" d=${s} transform="translate(0 6)" />
    <path class="snowfield" d=${s} />
    <path class="snowdrifts" d=${r.map(i=>Cp(e,i)).join("")} />
    <path class="sledge-track" d=${Nl(e,n,1)+Nl(e,o,-1)} />
    ${r.map(i=>l`<g transform=${X(R(e,i))}>${Bp(e,i)}</g>`)}
    ${Rl(e,n,1)}${Rl(e,o,-1)}
  </g>`}function Pl({name:e}){let t=(s,r)=>Array.from({length:12},(i,a)=>St(ao,a*30,s*((a%2?1:.9)-yt(e,a+s)*r))),n=t(45,.1),o=n.slice(3,10).map(({x:s,y:r})=>`M${it([{x:s,y:r-3}])}v9`);return l`<g class="shores">
    <polygon class="breakers" points=${it(n)} transform="translate(0 3) scale(0.9)" />
    <polygon class="crag-side" points=${it(n)} transform="translate(0 5)" />
    <path class="crevices" d=${o.join("")} />
    <polygon class="crag-top" points=${it(n)} transform="translate(0 -4)" />
    <path class="snowcap" d="M${Ul(t(44,.28))}z" transform="translate(-2 -9)" />
    <path class="boulders" d="M-33 19l3-9 8-2 5 10zM-16 27l3-6 6 1 2 6zM19-27l4-9 7 2 3 9z" />
  </g>`}function Dl(e,t,n){let[{x:o,y:s},r]=[R(e,t[0]),ht(e)],i=Array.from({length:(t.length+4)*Ls.length},(a,c)=>({x:o+n*(Ls[c%Ls.length]+yt(t[0],c)*9-5),y:s+(c/Ls.length-2)*Mt+yt(t[0],-c)*10-5}));return`M${Ul(i)}H${n>0?r.x-40:r.x+r.width+40}V${i[0].y}z`}var Ul=([e,...t])=>it([e])+t.map((n,o)=>{var r;let s=(r=t[o+1])!=null?r:n;return`Q${it([n,{x:(n.x+s.x)/2,y:(n.y+s.y)/2}])}`}).join("");function Cp(e,t){let{x:n,y:o}=R(e,t),s={x:n-34+yt(t,3)*14,y:o+38+yt(t,4)*6};return`M${it([s])}q13-11 27-4 9 4 20 1-11 8-24 4-11-3-23-1z`}var Nl=(e,t,n)=>t.filter((o,s)=>{var r;return[o,(r=t[s+1])!=null?r:""].every(i=>Ip(e,i))}).map(o=>`M${it([R(e,o)])}m0 25q${n*-14} 18 0 36`).join(""),Ip=({hexes:e},t)=>{var n;return["camp","station"].includes((n=e[t])==null?void 0:n.kind)};function Bp(e,t){let{kind:n}=e.hexes[t],o=yt(t,1)<.5?-1:1;return n==="cliff"?l`
      <use
        href="#crag"
        class="far"
        transform="translate(${o*9} -17) scale(${o*-.8} 0.9)"
      />
      <use
        href="#crag"
        transform="translate(0 6) scale(${o*1.15} ${1+yt(t,2)*.4})"
      />
    `:l`
    <ellipse class="yard ${n}" cy="9" rx="41" ry="30" />
    ${n==="camp"?l`<use href="#tent" y="-10" /><path class="logs" d="M-11 29l22 7M11 29l-22 7" />`:l`<path class="lamplight" d="M3 9h11l13 22H3z" />
            <path class="smoke" d="M12-31q-5-5 1-8t4-8" /><use href="#hut" y="-8" />`}
  `}function Rl(e,t,n){let o=t.flatMap(r=>{let{x:i,y:a}=R(e,r);return[0,1].map(c=>({x:i-n*(56-c*16-yt(r,5+c)*5),y:a+20+c*11+yt(r,7+c)*9}))}),s=r=>o.map(i=>`M${it([i])}${r}`).join("");return l`<path class="spruces" d=${s("l6 11h-3l6 9h-4l6 9h-9v4h-4v-4h-9l6-9h-4l6-9h-3z")} />
    <path class="frosting" d=${s("l4 7-4-1-4 2zm-3 13 4 1-7 4zm-1 9 5 1-10 4z")} />`}function Fl({board:e}){let t=Object.entries(e.hexes).flatMap(([n,o])=>Dp(o).slice(0,1).flatMap(([s])=>[-29,29].map(r=>Tp(e,n,s,r))));return l`
    <rect ...${ht(e)} fill="url(#deep)" />
    <${Ol} board=${e} />
    <path class="flow" d=${t.join("")} />
  `}function jl({board:e}){let t=Object.entries(e.hexes).filter(([,{kind:n}])=>["sea","island"].includes(n));return l`
    <${Tl} board=${e} />
    <${zl} board=${e} />
    ${t.map(([n,o])=>l`<g transform=${X(R(e,n))}>${o.kind==="sea"?Op(o):l`<${Pl} name=${n} />`}</g>`)}
    <${Lp} board=${e} />
  `}var Op=e=>l`
  <polygon class="water" points=${Wt(50)} />
  ${e.source&&l`<circle class="source" r="33" />`}
  <${Os} hex=${e} />
`;function Lp({board:e}){let t=ht(e),n=Object.keys(e.hexes),[o,s]=[n[0][0],n[n.length-1][0]];return l`
    <g class="labels">
      ${n.map(r=>{let{x:i,y:a}=R(e,r),[c,u]=[r[0],r.slice(1)],f=c===o||c===s,m=f?d(c===o?"board.west":"board.east"):c;return l`
          ${u==="1"&&l`<text class=${f?`country ${c===o?"west":"east"}`:"column"} x=${c===o?t.x+6:c===s?t.x+t.width-6:i} y=${t.y+6} dy="0.8em">${m}</text>`}
          ${f&&l`<text class="row ${c===o?"west":"east"}" x=${c===o?t.x+2:t.x+t.width-2} y=${a} dy="0.35em">${u}</text>`}
        `})}
    </g>
  `}function Tp(e,t,n,o){let s=_t(n),r=St(R(e,t),s+90,o+yt(t,o)*8-4),i=St(r,s,-Mt*(.2+yt(t,o+1)*.4)),a=St(r,s+90,7);return`M${it([i])}Q${it([a,St(i,s,Mt*.8)])}`}function Dp(e){var t;return Object.entries((t=e.currents)!=null?t:{})}var Np={duration:1500,easing:"steps(20)"},[Rp,zp]=[14,11.1];function Gn({board:e,game:t,colours:n,figures:o,latest:s,sight:r=ht(e),deciding:i=!1,plain:a=!1,children:c}){let u=Oo(r),f=Ft(()=>l`<${Fl} board=${e} />`,[e]),m=Ft(()=>l`<${jl} board=${e} />`,[e,ft.language]),h=n.map((y,v)=>he({colours:n,figures:o},v)),{picture:p,layout:A}=lc({board:e,game:t,drawings:h,latest:s,deciding:i,plain:a}),$=Ft(()=>l`<${Il} ...${{board:e,layout:A,drawings:h}} />`,[A,n,o]),g=D(null);return k(()=>{var y;!a&&!rs.matches&&((y=g.current)==null||y.animate({strokeDashoffset:[0,-70]},Np))},[t.turn]),l`
    <svg ref=${g} class="sea" viewBox=${u} aria-hidden="true">${f}</svg>
    <svg ref=${p} viewBox=${u} aria-hidden="true">
      <g class="land">${m}</g>
      <g class="pieces">${$}</g>
      <g class="hints">${c}</g>
    </svg>
  `}var Wl=(e,t)=>t?Math.max(zp*e.width/t/Rp,1):1,Oo=({x:e,y:t,width:n,height:o})=>`${e} ${t} ${n} ${o}`;var hn=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(hn||{}),Pp=[0,1],Gl=[1,0],ql=[2,3],Ql=[3,2],Up={L:Pp,M:Gl,Q:ql,H:Ql},Fp=/^\d*$/,jp=/^[A-Z0-9 $%*+./:-]*$/,ii="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",ui=1,fi=40,Hl=3,Wp=3,Ts=40,Hp=10,Kl=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],Yl=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],ai=class{constructor(t,n,o,s){if(this.version=t,this.ecc=n,t<ui||t>fi)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let r=Array.from({length:this.size}).fill(!1);for(let a=0;a<this.size;a++)this.modules.push(r.slice()),this.types.push(r.map(()=>0));this.drawFunctionPatterns();let i=this.addEccAndInterleave(o);if(this.drawCodewords(i),s===-1){let a=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let u=this.getPenaltyScore();u<a&&(s=c,a=u),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,n){return t>=0&&t<this.size&&n>=0&&n<this.size&&this.modules[n][t]}drawFunctionPatterns(){for(let o=0;o<this.size;o++)this.setFunctionModule(6,o,o%2===0,hn.Timing),this.setFunctionModule(o,6,o%2===0,hn.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),n=t.length;for(let o=0;o<n;o++)for(let s=0;s<n;s++)o===0&&s===0||o===0&&s===n-1||o===n-1&&s===0||this.drawAlignmentPattern(t[o],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let n=this.ecc[1]<<3|t,o=n;for(let r=0;r<10;r++)o=o<<1^(o>>>9)*1335;let s=(n<<10|o)^21522;for(let r=0;r<=5;r++)this.setFunctionModule(8,r,Ee(s,r));this.setFunctionModule(8,7,Ee(s,6)),this.setFunctionModule(8,8,Ee(s,7)),this.setFunctionModule(7,8,Ee(s,8));for(let r=9;r<15;r++)this.setFunctionModule(14-r,8,Ee(s,r));for(let r=0;r<8;r++)this.setFunctionModule(this.size-1-r,8,Ee(s,r));for(let r=8;r<15;r++)this.setFunctionModule(8,this.size-15+r,Ee(s,r));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let o=0;o<12;o++)t=t<<1^(t>>>11)*7973;let n=this.version<<12|t;for(let o=0;o<18;o++){let s=Ee(n,o),r=this.size-11+o%3,i=Math.floor(o/3);this.setFunctionModule(r,i,s),this.setFunctionModule(i,r,s)}}drawFinderPattern(t,n){for(let o=-4;o<=4;o++)for(let s=-4;s<=4;s++){let r=Math.max(Math.abs(s),Math.abs(o)),i=t+s,a=n+o;i>=0&&i<this.size&&a>=0&&a<this.size&&this.setFunctionModule(i,a,r!==2&&r!==4,hn.Position)}}drawAlignmentPattern(t,n){for(let o=-2;o<=2;o++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,n+o,Math.max(Math.abs(s),Math.abs(o))!==1,hn.Alignment)}setFunctionModule(t,n,o,s=hn.Function){this.modules[n][t]=o,this.types[n][t]=s}addEccAndInterleave(t){let n=this.version,o=this.ecc;if(t.length!==Ds(n,o))throw new RangeError("Invalid argument");let s=Yl[o[0]][n],r=Kl[o[0]][n],i=Math.floor(ci(n)/8),a=s-i%s,c=Math.floor(i/s),u=[],f=Jp(r);for(let h=0,p=0;h<s;h++){let A=t.slice(p,p+c-r+(h<a?0:1));p+=A.length;let $=th(A,f);h<a&&A.push(0),u.push(A.concat($))}let m=[];for(let h=0;h<u[0].length;h++)u.forEach((p,A)=>{(h!==c-r||A>=a)&&m.push(p[h])});return m}drawCodewords(t){if(t.length!==Math.floor(ci(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let o=this.size-1;o>=1;o-=2){o===6&&(o=5);for(let s=0;s<this.size;s++)for(let r=0;r<2;r++){let i=o-r,c=(o+1&2)===0?this.size-1-s:s;!this.types[c][i]&&n<t.length*8&&(this.modules[c][i]=Ee(t[n>>>3],7-(n&7)),n++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let o=0;o<this.size;o++){let s;switch(t){case 0:s=(o+n)%2===0;break;case 1:s=n%2===0;break;case 2:s=o%3===0;break;case 3:s=(o+n)%3===0;break;case 4:s=(Math.floor(o/3)+Math.floor(n/2))%2===0;break;case 5:s=o*n%2+o*n%3===0;break;case 6:s=(o*n%2+o*n%3)%2===0;break;case 7:s=((o+n)%2+o*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][o]&&s&&(this.modules[n][o]=!this.modules[n][o])}}getPenaltyScore(){let t=0;for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[r][u]===i?(a++,a===5?t+=Hl:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*Ts),i=this.modules[r][u],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*Ts}for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let u=0;u<this.size;u++)this.modules[u][r]===i?(a++,a===5?t+=Hl:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*Ts),i=this.modules[u][r],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*Ts}for(let r=0;r<this.size-1;r++)for(let i=0;i<this.size-1;i++){let a=this.modules[r][i];a===this.modules[r][i+1]&&a===this.modules[r+1][i]&&a===this.modules[r+1][i+1]&&(t+=Wp)}let n=0;for(let r of this.modules)n=r.reduce((i,a)=>i+(a?1:0),n);let o=this.size*this.size,s=Math.ceil(Math.abs(n*20-o*10)/o)-1;return t+=s*Hp,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,o=[6];for(let s=this.size-7;o.length<t;s-=n)o.splice(1,0,s);return o}}finderPenaltyCountPatterns(t){let n=t[1],o=n>0&&t[2]===n&&t[3]===n*3&&t[4]===n&&t[5]===n;return(o&&t[0]>=n*4&&t[6]>=n?1:0)+(o&&t[6]>=n*4&&t[0]>=n?1:0)}finderPenaltyTerminateAndCount(t,n,o){return t&&(this.finderPenaltyAddHistory(n,o),n=0),n+=this.size,this.finderPenaltyAddHistory(n,o),this.finderPenaltyCountPatterns(o)}finderPenaltyAddHistory(t,n){n[0]===0&&(t+=this.size),n.pop(),n.unshift(t)}};function Ce(e,t,n){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let o=t-1;o>=0;o--)n.push(e>>>o&1)}function Ee(e,t){return(e>>>t&1)!==0}var Lo=class{constructor(t,n,o){if(this.mode=t,this.numChars=n,this.bitData=o,n<0)throw new RangeError("Invalid argument");this.bitData=o.slice()}getData(){return this.bitData.slice()}},Gp=[1,10,12,14],qp=[2,9,11,13],Qp=[4,8,16,16];function Xl(e,t){return e[Math.floor((t+7)/17)+1]}function Vl(e){let t=[];for(let n of e)Ce(n,8,t);return new Lo(Qp,e.length,t)}function Kp(e){if(!Zl(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let n=0;n<e.length;){let o=Math.min(e.length-n,3);Ce(Number.parseInt(e.substring(n,n+o),10),o*3+1,t),n+=o}return new Lo(Gp,e.length,t)}function Yp(e){if(!Jl(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],n;for(n=0;n+2<=e.length;n+=2){let o=ii.indexOf(e.charAt(n))*45;o+=ii.indexOf(e.charAt(n+1)),Ce(o,11,t)}return n<e.length&&Ce(ii.indexOf(e.charAt(n)),6,t),new Lo(qp,e.length,t)}function Xp(e){return e===""?[]:Zl(e)?[Kp(e)]:Jl(e)?[Yp(e)]:[Vl(Zp(e))]}function Zl(e){return Fp.test(e)}function Jl(e){return jp.test(e)}function Vp(e,t){let n=0;for(let o of e){let s=Xl(o.mode,t);if(o.numChars>=1<<s)return Number.POSITIVE_INFINITY;n+=4+s+o.bitData.length}return n}function Zp(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)!=="%"?t.push(e.charCodeAt(n)):(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2);return t}function ci(e){if(e<ui||e>fi)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function Ds(e,t){return Math.floor(ci(e)/8)-Kl[t[0]][e]*Yl[t[0]][e]}function Jp(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let o=0;o<e-1;o++)t.push(0);t.push(1);let n=1;for(let o=0;o<e;o++){for(let s=0;s<t.length;s++)t[s]=li(t[s],n),s+1<t.length&&(t[s]^=t[s+1]);n=li(n,2)}return t}function th(e,t){let n=t.map(o=>0);for(let o of e){let s=o^n.shift();n.push(0),t.forEach((r,i)=>n[i]^=li(r,s))}return n}function li(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let n=0;for(let o=7;o>=0;o--)n=n<<1^(n>>>7)*285,n^=(t>>>o&1)*e;return n}function eh(e,t,n=1,o=40,s=-1,r=!0){if(!(ui<=n&&n<=o&&o<=fi)||s<-1||s>7)throw new RangeError("Invalid value");let i,a;for(i=n;;i++){let m=Ds(i,t)*8,h=Vp(e,i);if(h<=m){a=h;break}if(i>=o)throw new RangeError("Data too long")}for(let m of[Gl,ql,Ql])r&&a<=Ds(i,m)*8&&(t=m);let c=[];for(let m of e){Ce(m.mode[0],4,c),Ce(m.numChars,Xl(m.mode,i),c);for(let h of m.getData())c.push(h)}let u=Ds(i,t)*8;Ce(0,Math.min(4,u-c.length),c),Ce(0,(8-c.length%8)%8,c);for(let m=236;c.length<u;m^=253)Ce(m,8,c);let f=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((m,h)=>f[h>>>3]|=m<<7-(h&7)),new ai(i,t,f,s)}function tu(e,t){var m;let{ecc:n="L",boostEcc:o=!1,minVersion:s=1,maxVersion:r=40,maskPattern:i=-1,border:a=1}=t||{},c=typeof e=="string"?Xp(e):Array.isArray(e)?[Vl(e)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let u=eh(c,Up[n],s,r,i,o),f=nh({version:u.version,maskPattern:u.mask,size:u.size,data:u.modules,types:u.types},a);return t!=null&&t.invert&&(f.data=f.data.map(h=>h.map(p=>!p))),(m=t==null?void 0:t.onEncoded)==null||m.call(t,f),f}function nh(e,t=1){if(!t)return e;let{size:n}=e,o=n+t*2;e.size=o,e.data.forEach(r=>{for(let i=0;i<t;i++)r.unshift(!1),r.push(!1)});for(let r=0;r<t;r++)e.data.unshift(Array.from({length:o},i=>!1)),e.data.push(Array.from({length:o},i=>!1));let s=hn.Border;e.types.forEach(r=>{for(let i=0;i<t;i++)r.unshift(s),r.push(s)});for(let r=0;r<t;r++)e.types.unshift(Array.from({length:o},i=>s)),e.types.push(Array.from({length:o},i=>s));return e}var di=e=>/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(e).hostname),mi=()=>l`<p>${d("reach.alone")}</p>`;function An({label:e,link:t}){return l`<div class="invitation">
    <${di(t)?mi:hi} link=${t} /><${pi} ...${{label:e,link:t}} />
  </div>`}function pi({label:e,link:t}){let n=D(null),[o,s]=w(!1);function r(){var i;(i=n.current)==null||i.select(),s(document.execCommand("copy"))}return l`
    <div class="with-button">
      <label class="field">${e}<input ref=${n} readonly value=${t} /></label>
      <button onClick=${r}>${d(o?"common.copied":"common.copy")}</button>
    </div>
  `}function hi({link:e}){let{size:t,data:n}=Ft(()=>tu(e,{ecc:"M",border:3}),[e]),o=n.flatMap((s,r)=>s.map((i,a)=>i?`M${a} ${r}h1v1h-1z`:""));return l`
    <svg class="qr" viewBox="0 0 ${t} ${t}" role="img" aria-label=${d("common.qr")}>
      <rect width=${t} height=${t} rx="1.5" />
      <path d=${o.join("")} />
    </svg>
  `}var oh=[[176,62,.45],[232,70,.75,"bear"],[128,84,.85,"explorer-2"],[280,108,.95,"explorer-3"],[192,118,1.1,"explorer-1"],[88,128,1.15,"explorer-0"]],sh="M150 100h14M24 128h18M236 142h20M318 138h16M136 150h16M202 84h10M84 68h12M268 62h9";function eu(){return l`
    <div class="masthead">
      <h1>${d("title")}</h1>
      <p>${d("lobby.tagline")}</p>
      <svg viewBox="0 0 360 160" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <linearGradient id="strait" x2="0" y2="1">
          <stop stop-color="#1d6fa5" />
          <stop offset="1" stop-color="#0a3a63" />
        </linearGradient>
        <path d="M-900 50h2160v111H-900z" fill="url(#strait)" />
        <path class="ripples" d=${sh} />
        ${[-150,-96,-44,8,56,322,376,430,490].map((e,t)=>l`<use href="#crag" transform="translate(${e} ${t%2?26:32}) scale(${t%2?1.2:.95})" />`)}
        <path class="bank" d="M-900 54H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="land" d="M-900 49H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="bank" d="M1260 54H284l20 12-6 8 24 12 38 10 900 30z" />
        <path class="land" d="M1260 49H284l20 12-6 8 24 12 38 10 900 30z" />
        ${[[62,52,.5],[16,60,.58],[38,74,.68]].map(([e,t,n])=>l`<use href="#tent" transform="translate(${e} ${t}) scale(${n})" />`)}
        <use href="#hut" transform="translate(334 62) scale(0.75)" />
        ${oh.map(rh)}
      </svg>
    </div>
  `}function rh([e,t,n,o],s){return l`
    <g transform="translate(${e} ${t}) scale(${n})">
      <g class="afloat" style=${{animationDelay:`${-s*1.3}s`}}
        ><${Ai} name=${o}
      /></g>
    </g>
  `}function Ai({name:e}){return l`
    <path class="bank" d="M-34 0v6l17 11h34L34 6V0z" />
    <path class="land" d="M-34 0l17-11h34L34 0 17 11h-34z" />
    ${e&&l`<use href="#${e}" y=${e==="bear"?-14:-18} />`}
  `}var ih=45e3,ah=3e3,nu=e=>e.replace(/^http:\/\/|\/$/g,""),ou=()=>O("host")||void 0;function su({server:e}){if(!(e!=null&&e.named_url))return null;let t=d("reach.or",{address:nu(e.named_url)});return l`<span class="quiet lasting-address">${t}</span>`}function ru({client:e}){let t=au(e,ih),[n,o]=w(!1);if(!t||t.reached&&!n)return null;let s=t.listens_here_only?["alone"]:["same_wifi",`firewall.${t.system}`,"apart"];return l`
    <div class="nobody-yet">
      <p role="status">${d(t.reached?"reach.reached":"reach.nobody")}</p>
      <button onClick=${()=>o(!0)}>${d("reach.why")}</button>
    </div>
    ${n&&l`<${rt} title=${d("reach.title")} onClose=${()=>o(!1)}>
        ${t.reached&&l`<p class="reached">${d("reach.reached")}</p>`}
        <ol class="causes">
          ${s.map(r=>l`<li>${d(`reach.${r}`,{port:t.port})}</li>`)}
        </ol>
        <${iu} ...${{client:e,report:t}} />
      <//>`}
  `}function Xw({client:e}){let t=au(e,0);return t&&l`<${iu} ...${{client:e,report:t}} />`}function iu({client:e,report:{networks:t}}){var n;return t.length<2?null:l`<div class="networks">
    <${te}
      legend=${d("reach.networks")}
      options=${t.map(({url:o,adapter:s})=>[o,l`<b>${nu(o)}</b> <bdi>${s}</bdi>`])}
      value=${(n=e.state.server)==null?void 0:n.url}
      onPick=${o=>e.tell({type:"share_address",url:o,token:ou()})}
    />
  </div>`}function au(e,t){let[n,o]=w(null);return k(()=>{let[s,r]=[setTimeout(i,t),!0];async function i(){var u;let a=ou();if(!a&&!((u=e.state.server)!=null&&u.local))return;let c=await e.query({type:"check_reach",token:a});!r||c.type!=="reachability"||(o(c),s=setTimeout(i,ah))}return()=>(r=!1,clearTimeout(s))},[e]),n}var To=(e,t={year:"numeric",month:"short",day:"numeric"})=>new Date(e).toLocaleString(ft.language,t),ch=({name:e,level:t})=>t?d("club.bot",{level:U("level",t)}):e,sx=({player:e})=>l`<a class="player-link" href="?player=${e.number}" onClick=${et}
    ><bdi>${ch(e)}</bdi></a
  >`,cu=({player:{rating:e,provisional:t}})=>l`<span class="rating"
    >${e}${t&&l`<span role="img" aria-label=${d("club.provisional")} title=${d("club.provisional")}>?</span>`}</span
  >`;function rx({games:e,more:t,before:n}){return e.length===0?l`<p class="quiet">${d("club.no_games")}</p>`:l`
    <ul class="games">
      ${e.map(o=>l`<li key=${o.code}>${n==null?void 0:n(o)}<${lh} game=${o} /></li>`)}
    </ul>
    ${t&&l`<button class="plain" onClick=${t}>${d("lobby.more")}</button>`}
  `}function lh({game:{code:e,time:t,board:n,kind:o,seats:s,result:r,event:i,event_name:a}}){let c=To(t,{year:"numeric",month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),u=s.some(({rating:A})=>A!==void 0),f=(r==null?void 0:r.reason)==="agreed"&&s.filter(({place:A})=>A===1).length>1,m=(r==null?void 0:r.reason)!=="closed"&&!(f&&s.every(({place:A})=>A===1)),h=[f?d("club.drawn"):(r==null?void 0:r.reason)==="closed"&&d("club.closed"),U("board.name",n),o==="people"?u&&d("club.rated"):U("club.kind",o)],p=[...s].sort((A,$)=>{var g,y;return((g=A.place)!=null?g:9)-((y=$.place)!=null?y:9)});return l`
    <a href=${nt(e)} onClick=${et}>
      <span class="names">
        ${p.map(A=>l`<span class=${G({winner:m&&A.place===1})}
              ><${At}
                name=${be(A)}
              />${m&&A.place&&l`<small>${d(`place.${A.place}`)}</small> `}<bdi
                >${C(A)}</bdi
              ></span
            >`)}
      </span>
      <small class="quiet"
        ><time datetime=${t}>${c}</time
        >${[...h,e].map(A=>A&&` · ${A}`)}</small
      >
    </a>
    ${i&&l`<a class="at-event" href=${vt(i)} onClick=${et}>${d("club.at_event")} <bdi>${a}</bdi></a>`}
  `}function Ns({client:e}){let[t,n]=w(!1),{me:o}=e.identity;return k(()=>{o&&e.identity.refresh()},[]),o?l`
    <button type="button" class="me" aria-haspopup="dialog" onClick=${()=>n(!0)}>
      <span class="quiet">${d("who.you")}</span> <${lu} player=${o} />
    </button>
    ${t&&l`<${$i} client=${e} close=${()=>n(!1)} />`}
  `:null}function $i({client:e,close:t,newcomer:n=!1,onChosen:o}){let[s,r]=w(n),{me:i,state:a}=e.identity,c=[...a.players].sort((f,m)=>f.number-m.number),u=f=>(t(),Nt(e,f).then(m=>m&&(o==null?void 0:o())));return l`
    <${rt} title=${d("who.title")} onClose=${t}>
      <div class="who">
        ${c.map(f=>l`<button
              type="button"
              key=${f.number}
              aria-pressed=${f===i}
              onClick=${()=>u(f.name)}
            >
              <${lu} player=${f} />
            </button>`)}
        ${s?l`<${ee} focused name="" action=${d("who.play")} onName=${u} />`:l`<button type="button" onClick=${()=>r(!0)}>${d("who.else")}</button>`}
      </div>
      ${i&&l`<a class="player-link" href="?player=${i.number}" onClick=${et}>${d("who.page",{name:i.name})}</a>`}
    <//>
  `}var lu=({player:e})=>l`<bdi>${e.name}</bdi> ${e.games>0&&l`<${cu} player=${e} />`}`;function Rs(e){var u;let[t,n]=w(null),[o,s]=w(""),[r,i]=w(!!O("rated")),{me:a}=e.identity,{server:c}=e.state;return k(()=>{let f=!0,m=e.identity.state.players.length>1?[]:Ye();return e.query({type:"show_ladder",token:a==null?void 0:a.token,tables:m}).then(h=>f&&h.type==="ladder"&&n(h)),()=>{f=!1}},[a==null?void 0:a.token,c]),k(()=>s(""),[a==null?void 0:a.token]),{level:o||(t==null?void 0:t.suggested)||(c==null?void 0:c.levels[0])||"easy",suggested:t==null?void 0:t.suggested,rungs:(u=t==null?void 0:t.rungs)!=null?u:[],choose:s,rated:!!a&&r,setRated:a&&(f=>(W("rated",f?"on":""),i(f)))}}function uu({ladder:{level:e,suggested:t,rungs:n,choose:o,rated:s,setRated:r}}){let[i,a]=w(!1),c=U("level",e),u=({level:f,won:m,lost:h},p)=>l`
    <li key=${f}>
      <button
        type="button"
        class=${m?"beaten":""}
        aria-pressed=${f===e}
        onClick=${()=>(o(f),a(!1))}
      >
        <span class="rung" aria-hidden="true">${p+1}</span>
        <span class="unseen">${U("level",f)}</span>
        <span class="about">
          ${U("ladder.about",f)}
          ${m+h>0&&l`<small>${d("ladder.record",{won:m,lost:h})}</small>`}
        </span>
        ${f===t&&l`<em>${d("ladder.next")}</em>`}
        ${m>0&&l`<${F} name="done" /><span class="unseen">${d("ladder.beaten")}</span>`}
      </button>
    </li>
  `;return l`
    <button
      type="button"
      class="level-choice"
      aria-haspopup="dialog"
      aria-label=${d("ladder.choose",{level:c})}
      disabled=${n.length===0}
      onClick=${()=>a(!0)}
    >
      <span>${c}</span><${F} name="next" turned=${90} />
    </button>
    ${i&&l`<${rt} title=${d("ladder.title")} onClose=${()=>a(!1)}>
        <p class="quiet">${d("ladder.how")}</p>
        <ol class="ladder">
          ${n.map(u)}
        </ol>
        ${r&&l`<label class="tick"><input type="checkbox" checked=${s} onChange=${()=>r(!s)} />${d("ladder.rated")}</label>`}
      <//>`}
  `}var uh=Wt(46),fh={floes:{1:[],2:["SW"],3:["N","NE"]}},dh=(e,t)=>X({x:58+e*50*1.5,y:66+t*Mt}),zs=e=>l`<${Tt} board=${fh} id=${e} degrees=${0} />`,Fe=(e,t,n,o)=>l`<use href="#${e}" transform="translate(${t} ${n}) scale(${o})" />`,Ps=(e,t,n,o)=>l`
  <g class="pointer">
    <path d=${e} />
    <path d="M16-13 0 0l16 13" transform="translate(${t} ${n}) rotate(${o})" />
  </g>
`,fu=(e,t,n)=>l`
  <g class="toll" transform="translate(${t} ${n})">
    <rect x="-42" y="-25" width="84" height="50" rx="25" /><path d="M-30 0h13" />
    ${Fe(e,11,0,1.5)}
  </g>
`,mh={goal:()=>l`
    <path class="shore" d="M0 0h104l18 37-18 37 18 36-18 37 18 37-18 36H0z" />
    <path class="shore" d="M340 0h-58l-18 37 18 37-18 36 18 37-18 37 18 36h58z" />
    ${[44,114,184].map(e=>Fe("tent",36,e,1.2))} ${Fe("hut",308,112,1.1)}
    ${Fe("explorer-0",80,44,1.25)} ${Fe("explorer-0",80,184,1.25)}
    <g transform="translate(216 114) scale(0.9)">${zs(1)}${Fe("explorer-0",0,0,1.45)}</g>
    ${Ps("M166 114H84",82,114,0)}
  `,floe:()=>l`
    <polygon class="berth" points=${uh} transform="translate(104 62)" />
    <g transform="translate(104 62)"
      ><path class="chevrons" d="M-15 2 0-12 15 2M-15 20 0 6l15 14"
    /></g>
    <g transform="translate(104 160)">
      <g class="drifting">${zs(1)}${Fe("explorer-0",0,0,1.4)}</g>
    </g>
    ${Ps("M32 160V66",32,62,90)}
    <g transform="translate(244 122)"><g class="rotating">${zs(3)}</g></g>
    ${Ps("M206 60A73 73 0 0 1 304 80",307,84,235)}
  `,explorer:()=>l`
    ${[[0,.5,1],[2,.5,1],[3,0,2]].map(([e,t,n])=>l`<g transform=${dh(e,t+.05)}>${zs(n)}</g>`)}
    ${Ps("M262 84 208 114Q133 60 62 112",58,115,-35)} ${Fe("explorer-0",286,66,1.4)}
    ${fu("rope",272,168)} ${fu("fish",133,44)}
  `};function du(){return l`
    <ol class="primer" aria-label=${d("primer.title")}>
      ${Object.entries(mh).map(([e,t])=>l`
          <li>
            <svg viewBox="0 0 340 220" aria-hidden="true">
              <rect width="340" height="220" fill="url(#deep)" />
              ${t()}
            </svg>
            <p>
              <strong>${d(`primer.${e}`)}</strong> <span>${d(`primer.${e}.text`)}</span>
            </p>
          </li>
        `)}
    </ol>
  `}var ct=(e,t,n)=>t&&l`<button key=${e} onClick=${()=>t(n)}>${d(e)}</button>`,Rt=(e,t)=>t&&l`<${Me}
    key=${e}
    label=${d(e)}
    question=${d(`${e}.sure`)}
    onConfirm=${()=>t()}
  />`;var ph=24;function mu({client:e,among:t}){let[n,o]=w(!1),s=()=>o(!1);return l`
    <button class="plain" onClick=${()=>o(!0)}>
      ${d(t?"return.seat":"return.before")}
    </button>
    ${n&&l`<${rt} title=${d("return.pick")} onClose=${s}><${hh} ...${{client:e,among:t,close:s}} /><//>`}
  `}function hh({client:e,among:t,close:n}){let[o,s]=w(""),r=Ae(e,{type:"list_players"}),i=((r==null?void 0:r.type)==="players"?r.players:[]).filter(({level:c,number:u})=>{var f;return!c&&((f=t==null?void 0:t.includes(u))!=null?f:!0)}).map(({name:c})=>c).filter(c=>c.toLowerCase().includes(o.trim().toLowerCase())).sort((c,u)=>c.localeCompare(u)),a=c=>()=>(n(),Nt(e,c));return l`
    ${!t&&l`<${un} name=${o} onName=${s} />`}
    <div class="actions">
      ${i.slice(0,ph).map(c=>l`<button key=${c} onClick=${a(c)}><bdi>${c}</bdi></button>`)}
    </div>
    <p class="quiet" role="status">${r&&i.length===0&&d("return.nobody")}</p>
  `}function Us(e){return[Ah,$h,gh,yh,wh,xh,_h,vh].map(t=>t(e))}var je=(e,...t)=>l`<div class="offer"><span>${e}</span>${t}</div>`;function Ah({client:e,table:{view:t,role:n}}){let o=t.seats.filter(i=>i.offers_draw);if(o.length===0)return null;let s=n.seats.some(i=>t.seats[i].offers_draw),r=e.may("offer_draw");return je(d(o.length>1?"offer.draw.agreed":"offer.draw",{names:ut(o.map(C))}),!s&&Rt("offer.accept",r),ct(s?"offer.withdraw":"offer.decline",r,{agree:!1}))}function $h({client:e,table:{view:t}}){var o;let n=ct("menu.resume",e.may("pause"),{paused:!1});return((o=t.clocks)==null?void 0:o.paused)&&je(d("offer.paused"),n)}function gh({client:e,table:{view:t}}){var r,i,a;let n=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1,o=e.may("lend",n);if(!o)return null;let s=t.clocks&&t.seats[n].awaited?"offer.awaited":"offer.away";return je(d(s,{name:C(t.seats[n])}),ct("menu.lend",o))}function yh({client:e,table:{view:t}}){return t.seats.map((n,o)=>{let[s,r]=[e.may("admit",o),e.may("withdraw",o)];if(r)return je(d("notice.asking"),ct("offer.withdraw",r));let i=d("offer.asked",{name:n.asked_by,bot:C(n)}),a=[Rt("offer.admit",s),ct("offer.decline",s,{agree:!1})];return s&&je(i,a)})}function wh({table:{role:e}}){return e.notice&&e.notice!=="asking"&&je(U("notice",e.notice))}function xh({table:{view:e,steps:t}}){return e.votes&&t.filter(({kind:o})=>o==="end").length<e.seats.length&&je(ei(e))}function vh({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.flatMap(({player:i})=>i!=null?i:[]);return!(o||e.identity.me||n.seats.length>0||t.result)&&t.game&&s.length>0&&l`<${mu} key="back" ...${{client:e,among:s}} />`}function _h({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.findIndex(({level:i},a)=>{var c;return i&&((c=e.may("join",a))!=null?c:e.may("ask",a))}),r=t.seats.some(({kind:i})=>i==="empty");return o||n.seats.length>0||n.notice==="asking"||r||s<0?null:je(d("offer.bot_seat",{name:C(t.seats[s])}),l`<${gi} ...${{client:e,seat:s}} />`)}function gi({client:e,seat:t}){var f;let[n,o]=w(!1),s=e.may("join",t),[r,i]=s?[s,"menu.take_seat"]:[e.may("ask",t),"menu.ask_seat"],a=!!((f=e.state.table)!=null&&f.role.seats.length);async function c(m){let h=await Pe(e,m);h&&(r==null||r(h))}let u=()=>e.identity.me&&!a?c(""):o(!0);return!r||!n?ct(i,r&&u):l`<${ee} name=${a?"":Ot()} action=${d(i)} onName=${c} />`}var bh=[0,1,2];function pu({table:e,game:t,now:n}){let{board:o,view:s}=e;return l`
    <ul class=${G({players:!0,many:s.seats.length>2})}>
      ${t.rucksacks.map((r,i)=>{var f,m,h;let a=Au(r),c=i===((h=(f=t.decision)==null?void 0:f.seat)!=null?h:(m=s.result)==null?void 0:m.winner),u=e.role.seats.includes(i);return l`
          <li class=${G({[`colour-${s.colours[i]}`]:!0,active:c,own:u})}>
            <${st} of=${s} seat=${i} />
            <span class="seat-line">
              <${$n} table=${e} seat=${i} />
              ${s.clocks&&!s.seats[i].level&&l`<${Bs} clocks=${s.clocks} ...${{seat:i,now:n}} />`}
            </span>
            <${kh} board=${o} team=${t.explorers[i]} />
            <span class="rucksack" title=${d("players.rucksack")}>
              ${Array.from({length:o.rucksack_size},(p,A)=>l`<span>${a[A]&&hu(a[A])}</span>`)}
            </span>
          </li>
        `})}
    </ul>
  `}function kh({board:e,team:t}){let n=t.filter(s=>e.hexes[s].kind==="camp").length,o=d("players.home",{count:n});return l`<span class="home" role="img" aria-label=${o} title=${o}>
    ${bh.map(s=>l`<svg class=${s<n?"reached":""} viewBox="-26 -33 52 52"><use href="#tent" /></svg>`)}
  </span>`}function $n({table:{view:e,role:t},seat:n}){var f;let{kind:o,out:s,lent:r,wins:i=0}=e.seats[n],a=e.status!=="finished"&&!e.online.includes(n),c={lent:r,you:t.seats.includes(n),away:a,bot:o==="bot"},u=s!=null?s:(f=Object.entries(c).find(([,m])=>m))==null?void 0:f[0];return l`
    <span class="name">
      <bdi>${C(e.seats[n])}</bdi>
      ${e.previous&&l`<small class="score" title=${d("players.wins",{count:i})}>${i}</small>`}
      ${u&&l`<small class=${u}>${d(`players.${u}`)}</small>`}
    </span>
  `}function Fs({board:e,game:t}){let{rope:n=0,fish:o=0,bear:s=0}=t.supply,r=Object.keys(e.cards).length-t.discards.length;return l`
    <ul class="stock">
      ${Object.entries({floe:t.bag,card:r,rope:n,fish:o,bear:s}).map(([i,a])=>l`<li>
            <span><${At} name=${i} />${a}</span
            ><small>${d(`stock.${i}`,{count:a})}</small>
          </li>`)}
    </ul>
  `}var yi=({counts:e})=>Au(e).map(hu),hu=e=>l`<${At} name=${e} label=${d(`item.${e}`)} />`;function Au(e){return Object.entries(e).flatMap(([t,n])=>Array(n).fill(t)).sort().reverse()}var Mh=Wt(48);function wi(e,t){let[n,o]=w(()=>new Map);return k(()=>{var s,r;for(let i of(r=(s=t.offers.find(({name:a})=>a==="board"))==null?void 0:s.values)!=null?r:[])e.query({type:"show_board",board:i}).then(a=>{a.type==="board"&&o(c=>new Map(c).set(i,a))})},[t]),n}function $u({title:e,board:t}){return l`
    <span class="board-choice">
      <svg viewBox=${t&&Oo(ht(t))} aria-hidden="true">
        ${t&&Sh(t)}
      </svg>
      <bdi>${U("board.name",e)}</bdi>${" "}
      <small>${t&&d("board.size",Eh(t))}</small>
    </span>
  `}function Sh(e){return Object.entries(e.hexes).map(([t,{kind:n,currents:o={}}])=>{let s=Object.keys(o);return l`
      <g class="small-${n}" transform=${X(R(e,t))}>
        <polygon points=${Mh} />
        ${s.length>1&&s.map(r=>l`<path d="M0 0v-34" transform="rotate(${_t(r)})" />`)}
      </g>
    `})}function Eh(e){let t=Object.values(e.hexes).map(({x:o})=>o),n=new Set(t).size;return{columns:n,rows:t.length/n}}var Ch=[2,3,4];function gu(e,t,n){var A,$;let[[o,s],[r,i]]=[w({}),w(n.seats)],a=t.offers.filter(({name:g})=>g!==n.without),c=xi(a,o),u=wi(e,t),f=($=(A=u.get(`${c.board}`))==null?void 0:A.most_seats)!=null?$:1/0,m=Math.min(r,f),h=g=>l`<${te}
      legend=${g}
      options=${Ch.filter(y=>y<=f).map(y=>[y,y])}
      value=${m}
      onPick=${i}
    />`,p=wu(a,u,c,g=>s({...o,...g}));return{seats:m,chosen:c,askSeats:h,questions:p}}function yu({client:e,server:t,options:n,change:o}){var u;let[s,[r,i]]=[wi(e,t),w("")],a=((u=s.get(r))==null?void 0:u.board.name)===n.board?r:n.board;async function c(f){await o(f)&&f.board&&i(`${f.board}`)}return wu(t.offers,s,{...n,board:a},c)}function wu(e,t,n,o){let s=(r,i)=>{var a;return r==="board"?l`<${$u} title=${i} board=${(a=t.get(`${i}`))==null?void 0:a.board} />`:qn(r,i)};return e.map(({name:r,values:i})=>l`<${te}
        legend=${U("new",r)}
        options=${i.map(a=>[a,s(r,a)])}
        value=${i.find(a=>js(a,n[r]))}
        onPick=${a=>o({[r]:a})}
      />`)}var js=(e,t)=>JSON.stringify(e!=null?e:null)===JSON.stringify(t!=null?t:null);function xi(e,t){return Object.fromEntries(e.map(({name:n,values:o})=>{let s=o.find(r=>n in t&&js(r,t[n]));return[n,s===void 0?o[0]:s]}))}function qn(e,t){return e==="board"?U("board.name",`${t}`):!t||typeof t!="object"?U(`new.${e}`,`${t!=null?t:"none"}`):`${t.seconds/60}`}function Ws({client:e,table:{view:t},seat:n}){let[o,s]=w(!1),r=e.may("rename",n);async function i(a){let c=await Pe(e,a);c&&await(r==null?void 0:r(c))&&s(!1)}return r?o?l`<${ee}
    name=${t.seats[n].name}
    action=${d("common.save")}
    onName=${i}
  />`:ct("menu.rename",()=>s(!0)):null}function xu(e){let{client:t,table:n,server:o}=e,{view:s,role:r}=n,i=s.seats.findIndex(({kind:A})=>A==="empty"),[a,c]=[t.may("add_bot",i),t.may("join",i)],[u,[f,m]]=[t.may("set_options"),w(!1)];async function h(A){let $=await Pe(t,A);$&&(c==null||c($))}async function p(A){m(!0);let $=await(u==null?void 0:u({options:A}));return m(!1),$}return l`<div class="arrangements stack" aria-busy=${f}>
    <ul class="seats">
      ${s.seats.map(({name:A},$)=>A&&l`<${Ih} key=${A} ...${e} seat=${$} />`)}
    </ul>
    ${a&&l`<${Bh} levels=${o.levels} onAdd=${a} />`}
    ${c&&r.seats.length>0&&l`<${ee} key=${r.seats.length} label=${d("name.other")} name="" action=${d("seating.share")} onName=${h} />`}
    <h3>${d("seating.options")}</h3>
    ${u?l`<${yu} ...${{client:t,server:o,change:p}} options=${s.options} />`:l`<p>${Oh(s.options).join(" ")}</p>`}
    <p class="quiet">${Es(s)}</p>
  </div>`}function Ih({client:e,table:t,seat:n}){var u;let{view:o,role:s}=t,[r,i]=[e.may("vacate",n),s.seats.includes(n)],a=((u=o.origin)==null?void 0:u.seats[n].name)&&C(o.origin.seats[n]),c=o.seats[n].kind==="person"&&!i;return l`
    <li>
      <${st} of=${o} seat=${n} /><${$n} table=${t} seat=${n} />
      <span class="actions">
        <${Ws} ...${{client:e,table:t,seat:n}} />
        ${c?Rt("menu.remove",r):ct(i?"seating.leave":"menu.remove",r)}
      </span>
      ${a&&l`<small class="quiet before">${d("seating.before",{name:a})}</small>`}
    </li>
  `}function Bh({levels:e,onAdd:t}){let[n,o]=w("normal");return l`
    <div class="with-button">
      <label class="field">
        ${d("new.level")}
        <select
          value=${n}
          onChange=${s=>o(s.currentTarget.value)}
        >
          ${e.map(s=>l`<option value=${s}>${U("level",s)}</option>`)}
        </select>
      </label>
      <button onClick=${()=>t({level:n})}>${d("seating.add_bot")}</button>
    </div>
  `}function vu({options:e,seats:t,rated:n=[]},{offers:o}){let{board:s,rules:r,clock:i,hints:a,starter:c,...u}=e,f=Object.entries(u).filter(([m,h])=>o.some(p=>p.name===m&&!js(p.values[0],h)));return[qn("board",s),r===1&&qn("rules",r),i&&d("seating.clock.short",{minutes:_u(i)}),a&&d("new.hints"),n.length>1&&t.some(({player:m})=>m)&&d("seating.rated"),c==="vote"&&qn("starter",c),...f.map(([m,h])=>qn(m,h))].filter(Boolean).join(" · ")}var _u=({seconds:e})=>Math.round(e/6)/10;function Oh({rules:e,board:t="",floes:n,quick_start:o,starter:s,clock:r,fair_start:i,hints:a}){var c;return[d("seating.board",{board:U("board.name",t)}),d(`seating.rules.${e}`),d(`seating.floes.${n}`),d(`seating.quick.${o}`),s!=="chosen"&&d(`seating.${s}`),r&&d("seating.clock",{minutes:_u(r),increment:(c=r.increment)!=null?c:0}),i&&d("seating.fair_start"),a&&d("seating.hints")].filter(Boolean)}function bu(e){let{client:t,table:n,server:o}=e,{view:s,role:r}=n,[i,a]=w(null),[c,u]=Cs(n),f=()=>a(null),m=r.owner&&s.seats.some(({kind:p})=>p==="empty"),h=s.options.starter==="vote"&&r.seats.length>0&&ku(s);return l`
    <section class=${G({seating:!0,inviting:m})}>
      <h2>
        ${s.maker?d("seating.whose",{name:s.maker}):d("seating.heading",{code:s.code})}
      </h2>
      <${Lh} ...${e} />
      <${Th} ...${e} />
      ${m&&l`<${ru} client=${t} />`}
      <${Us} ...${e} />
      ${h?l`<${Nh} ...${e} />`:s.origin?l`<${Rh} ...${e} />`:l`<${du} />`}
      <footer>
        <div class="terms">
          <p class="quiet">${vu(s,o)}</p>
          <button
            class="plain square to-chat"
            aria-label=${c?d("chat.unread",{count:c}):d("chat.title")}
            onClick=${()=>a("chat")}
          >
            <${F} name="chat" />${c>0&&l`<span class="badge">${c}</span>`}
          </button>
          <button onClick=${()=>a("more")}>${d("lobby.rest")}</button>
        </div>
        <${Dh} ...${e} />
      </footer>
      ${i==="more"&&l`<${rt} title=${d("seating.heading",{code:s.code})} onClose=${f}><${xu} ...${e} /><//>`}
      ${i==="chat"&&l`<${rt} title=${d("chat.title")} onClose=${f}
          ><div class="panel"><${Is} ...${{client:t,table:n,onSeen:u}} /></div
        ><//>`}
    </section>
  `}function ku({seats:e,gathers:t}){let n=e.filter(({kind:o})=>o!=="empty").length;return t?n>1:n===e.length}function Lh({table:{view:e},server:t}){let n=se(t,"./");if(di(n))return l`<div class="way-in"><${mi} /></div>`;let o=n.replace(/^http:\/\/|\/$/g,"");return l`
    <div class="way-in">
      <div class="frame"><${hi} link=${se(t,nt(e.code))} /></div>
      <p><span class="quiet">${d("seating.scan")}</span> <b>${o}</b></p>
      <${su} server=${t} />
    </div>
  `}function Th({client:e,table:t}){let{view:n}=t,o=Rs(e),s=i=>n.origin&&C(n.origin.seats[i]),r=n.seats.findIndex(({kind:i})=>i==="empty");return l`
    <ul class="company" aria-label=${d("new.seats")}>
      ${n.seats.map(({kind:i,level:a},c)=>{let u=c===r&&e.may("add_bot",c),f=a&&e.may("vacate",c),m=l`<svg viewBox="-36 -52 72 70" aria-hidden="true">
          <${Ai} name=${i!=="empty"&&he(n,c)} />
          ${u&&l`<path class="plus" d="M-10-29h20M0-39v20" />`}
        </svg>`;return l`
          <li key=${`${c} ${i}`} class=${i}>
            ${u?l`<button class="plain" onClick=${()=>u({level:o.level})}>
                    ${m}${d("seating.add_bot")}
                  </button>`:l`${m}${i==="empty"?l`<span class="unseen">${d("seating.empty")}</span>`:l`<${$n} table=${t} seat=${c} />`}`}
            ${i==="empty"&&s(c)&&l`<small class="quiet">${d("seating.before",{name:s(c)})}</small>`}
            ${f&&l`<${$t} glyph="close" label=${d("seating.dismiss",{name:C(n.seats[c])})} onClick=${()=>f()} />`}
          </li>
        `})}
    </ul>
  `}function Dh({client:e,table:{view:t,role:n},watching:o}){let{seats:s,options:r,origin:i,maker:a}=t,[c,u]=w(0),f=e.may("join",s.findIndex(({kind:A})=>A==="empty"));if(f&&!o&&n.seats.length===0){let A=async(g="")=>{let y=await Nt(e,g);y&&f({...y,seat:void 0})},{me:$}=e.identity;return $?l`<div class="with-button">
          <${Ns} client=${e} />
          <button
            class="primary"
            aria-label=${d("seating.sit_as",{name:$.name})}
            onClick=${()=>A()}
          >
            ${d("seating.sit")}
          </button>
        </div>`:l`<${ee} primary name=${Ot()} action=${d("seating.sit")} onName=${A} />`}let m=e.may("start");if(!m){let A=a?d("seating.waiting.for",{name:a}):d("seating.waiting");return l`<p class="patience" role="status">
      ${ku(t)?A:d("seating.fill")}
    </p>`}let h=r.starter==="vote",p=s.flatMap((A,$)=>A.name?[[$,l`<bdi>${C(A)}</bdi>`]]:[]);return l`
    ${r.starter==="chosen"&&!i&&l`<${te} legend=${d("new.starter")} options=${p} value=${c} onPick=${u} />`}
    <button key="start" class=${h?"":"primary"} onClick=${()=>m({first:c})}>
      ${d(h?"vote.close":"seating.start")}
    </button>
  `}function Nh({client:e,table:{view:t,role:n}}){let{seats:o}=t,s=o.filter(({kind:a})=>a==="person"),r=s.filter(({vote:a})=>a!==void 0).length,i=a=>l`
    <fieldset class="ballot">
      <legend>${d("vote.ballot",{name:o[a].name})}</legend>
      <div class="actions">
        ${o.map((c,u)=>c.name&&!c.level&&l`<button
              aria-pressed=${o[a].vote===u}
              onClick=${()=>{var f;return(f=e.may("vote",a))==null?void 0:f({best:u})}}
            >
              <bdi>${C(c)}</bdi>
            </button>`)}
      </div>
    </fieldset>
  `;return l`
    <p class="roar">
      <${At} name="bear" /><span role="status"
        >${d(o.every(({name:a})=>a)?"vote.call":"vote.call.gathering",{count:r,total:s.length})}</span
      >
    </p>
    ${n.seats.map(i)}
  `}function Rh({client:e,table:{board:t,view:n}}){let[o,s]=w(null);k(()=>{e.query({type:"look_back",table:n.code,step_count:n.step_count}).then(a=>a.type==="past"&&s(a.game))},[]);let{width:r,height:i}=ht(t);return l`<div
    class="board"
    role="img"
    aria-label=${d("seating.outset")}
    style=${{"--shape":r/i}}
  >
    ${o&&l`<${Gn} ...${{board:t,game:o}} colours=${n.colours} figures=${n.figures} latest=${[]} />`}
  </div>`}async function Mu(e,t,n){let o=btoa(String.fromCharCode(...new TextEncoder().encode(`:${n}`))),s=await fetch(e,{headers:{Authorization:`Basic ${o}`}}).catch(()=>null);if(!(s!=null&&s.ok))return!1;let r={href:URL.createObjectURL(await s.blob()),download:t};return Object.assign(document.createElement("a"),r).click(),!0}function Su({href:e,name:t,label:n}){async function o(s){let r=O("password");!r||Te()||(s.preventDefault(),await Mu(e,t,r)||open(e))}return l`<a class="button" download=${t} ...${{href:e,onClick:o}}>${n}</a>`}function Eu({client:e}){let[t,n]=w(""),[o,s]=w(null),{me:r}=e.identity;if(t==="saved")return l`<p class="quiet" role="status">${d("account.pin_saved")}</p>`;if(!r||r.has_pin||r.banned||O(`no_pin.${r.number}`))return null;let i=()=>(W(`no_pin.${r.number}`,"1"),n("declined")),a=async c=>{let u=await e.query({type:"set_pin",token:r.token,pin:c});u.type==="refused"?s(u):n("saved")};return l`
    <div class="offer pin-offer">
      <span>${d("pin.offer",{name:r.name})}</span>
      <button onClick=${()=>n("asking")}>${d("pin.set")}</button>
      <button class="plain" onClick=${i}>${d("pin.decline")}</button>
    </div>
    ${t==="asking"&&l`<${rt} title=${d("pin.set")} onClose=${()=>n("")}>
        <p>${d("account.why_pin")}</p>
        <${fn} focused label=${d("account.pin")} action=${d("common.save")} onPin=${a} />
        <p class="caution" role="status">${o&&pt(o)}</p>
      <//>`}
  `}var Cu={station:"step",drift:"ice",rotate:"ice",place:"ice",fish:"swim",divert:"bear",airlift:"airlift"},vi=(e,t,{path:n=[]})=>n.some(o=>e.hexes[o].kind==="sea"&&!(t!=null&&t.floes[o]));function Iu(e,t,n){var u;let{kind:o="",to:s="",path:r,cost:i}=n;if(!r)return o in Cu?[Cu[o]]:[];let a=[i!=null&&i.rope?"rope":[],vi(e,t,n)?"swim":[]].flat(),c=e.hexes[s].kind==="camp"?["camp"]:(u=t.items[s])!=null&&u.bear?["bear"]:[];return[...a.length>0?a:["step"],...c]}var Hs={win:{kind:"stakes",weight:90},camp:{kind:"hope",weight:40}},[zh,Ph]=[50,10];function Bu(e,{kind:t,seat:n,step_count:o,rival:s,count:r,goal:i}){let a=[`${t}.${i!=null?i:r}`,t].find(u=>U("moment",u)!==u);if(!a)return"";let c=u=>mn(e,{step:"",seat:u},o);return d(`moment.${a}`,{name:c(n),rival:c(s),count:r})}var Uh=({seats:e},{goal:t,seat:n})=>t in Hs?d(`stakes.${t}`,{name:C(e[n])}):"";function gn({view:e,story:{stakes:t}}){var o,s;return t&&t.seat===((s=(o=e.game)==null?void 0:o.decision)==null?void 0:s.seat)&&t.goal in Hs?t:void 0}function Ou({steps:e,story:t},n){let o=({start:s,step_count:r,way:i})=>i&&s===n||s<n&&n<=r&&!e.slice(n,r).some($e);return t.moments.filter(o).sort((s,r)=>r.weight-s.weight)[0]}var yn=(e,t)=>({...t,text:Bu(e,t)});function Qn(e,t=Date.now()){var f,m,h,p,A,$;let{view:n,story:o}=e,s=(f=is(o,t))==null?void 0:f.moment;if(n.result){let[g]=Fn(n),y=((m=n.places)==null?void 0:m.filter(M=>M===1).length)===1,[v]=Un(n);return{text:v,kind:"result",seat:y?g:void 0,weight:(h=s==null?void 0:s.weight)!=null?h:0}}let r=gn(e),i=(r==null?void 0:r.goal)==="win"&&((p=s==null?void 0:s.weight)!=null?p:0)<Hs.win.weight;if(s&&!i&&Bu(n,s))return yn(n,s);if(r)return{text:Uh(n,r),seat:r.seat,...Hs[r.goal]};let{seat:a=0,at:c}=($=(A=n.game)==null?void 0:A.decision)!=null?$:{},u=C(n.seats[a]);return c?{text:d("caption.threat",{name:u}),kind:"threat",seat:a,weight:zh}:{...Fh(e,a),weight:Ph*jh(e)}}var h_=(e,t)=>Qn(e,t).weight;function Fh({board:e,view:t,story:{deed:n}},o){var u,f;let s=(n==null?void 0:n.kind)==="move"&&vi(e,t.game,n)?"swim":n==null?void 0:n.kind,r=[s!=null?s:[],(u=n==null?void 0:n.item)!=null?u:[]].flat().join("."),i=U("caption",r)!==r,a=(f=i?n==null?void 0:n.seat:void 0)!=null?f:o;return{text:d(`caption.${i?r:"turn"}`,{name:C(t.seats[a])}),seat:a,kind:i?"play":"turn"}}function jh({board:e,view:t}){var o,s;let n=(s=(o=t.game)==null?void 0:o.explorers)!=null?s:[];return Math.max(0,...n.map(r=>r.filter(i=>e.hexes[i].kind==="camp").length))}function Lu(e,{view:t,edition:n}){k(()=>{e.query({type:"tune_in",table:t.code})},[n])}function We(e,t){var r;let[[,n],o]=[w({}),Date.now()],s=e.story.slots.flatMap(({from:i,until:a})=>[i,a]).find(i=>i>o);return k(()=>{if(s===void 0)return;let i=setTimeout(()=>n({}),s-Date.now()+1);return()=>clearTimeout(i)}),t!=null&&t.past?Ou(e,t.past.step_count):(r=is(e.story,o))==null?void 0:r.moment}function _i({table:e,rewind:t,bare:n}){let o=We(e,t),s=t!=null&&t.past&&o?yn(e.view,o):Qn(e);return n&&["turn","threat"].includes(s.kind)?null:l`<${Do} key=${s.text} view=${e.view} caption=${s} />`}function Do({view:e,caption:{text:t,kind:n,seat:o}}){let s=n==="result"&&o!==void 0?"cup":pl[n];return l`<span class="told" data-kind=${n}>
    ${s?l`<${pn} name=${s} />`:o!==void 0&&l`<${st} of=${e} seat=${o} />`}
    <bdi>${t}</bdi>
  </span>`}function Tu({table:{view:e,story:t},rewind:n}){let o=t.best.map(s=>{let r=yn(e,s),i=()=>(n.replay(s.start,s.step_count),scrollTo(0,0));return r.text&&l`<button onClick=${i}>
        <${Do} ...${{view:e,caption:r}} /><${F} name="play" />
      </button>`});return o.length>0&&l`<div class="best-moments" role="group" aria-label=${d("ending.best")}>
      <h3>${d("ending.best")}</h3>
      ${o}
    </div>`}var Du=12,Wh=9,Hh=38;function Mi({table:e,rewind:t}){var m,h,p;let{board:n,view:o,role:s,story:r}=e,[i,a]=[We(e,t),t==null?void 0:t.past],c=(m=a==null?void 0:a.game)!=null?m:o.game;if(!c)return null;let u=a||s.seats.length>0?void 0:gn(e),f=a||(h=o.result)==null?void 0:h.winner;return l`<g class="stage">
    ${f!==void 0&&l`<${Si} board=${n} journeys=${r.journeys} colour=${o.colours[f]} />`}
    ${(u==null?void 0:u.goal)==="win"&&Ru(n,c,u.seat).map(A=>l`<g transform=${X(A)}><circle class="beacon" r="44" /></g>`)}
    ${!i&&(u==null?void 0:u.step_count)===o.step_count&&l`<${Nu} board=${n} way=${(p=u.way)!=null?p:[]} />`}
    ${i&&l`<g
        key=${`${i.kind} ${i.step_count}`}
        class="moment colour-${o.colours[i.seat]}"
        data-kind=${i.kind}
        >${qh(n,c,i)}</g
      >`}
  </g>`}function Si({board:e,journeys:t,colour:n}){return t.map((o,s)=>{let r=(s-1)*Wh,i=o.map(c=>R(e,c)).map(({x:c,y:u})=>({x:c+r/2,y:u+r})),a=it(Gh(i));return l`<g class="journey colour-${n}" style=${{"--order":s}}>
      ${["casing","halo","ink"].map(c=>l`<polyline class=${c} points=${a} pathLength="1" />`)}
      ${Ei(i[0],s+1)}
    </g>`})}function Gh(e){let[t,n=t]=e.slice(-2),o=Hh/(Math.hypot(n.x-t.x,n.y-t.y)||1),s={x:n.x+(t.x-n.x)*o,y:n.y+(t.y-n.y)*o};return[...e.slice(0,-1),s]}function qh(e,t,{kind:n,seat:o,rival:s=o,path:r=[],way:i=[]}){let a=r.map(m=>R(e,m)),[c,u]=[a[0],a[a.length-1]],f=m=>l`<polyline class="streak ${m}" points=${it(a)} />`;switch(n){case"win":case"camp":return[f("gold"),wn(u,"gold"),n==="win"&&Gs(u,"cup")];case"bear":return[f("alarm"),wn(u,"alarm"),bi(c,u,"bear")];case"chase":case"chase_over":return[f("alarm"),wn(u,"alarm"),a.map(({x:m,y:h},p)=>Ei({x:m-32,y:h-32},p+1))];case"flight":return[f("alarm"),wn(u,"foam"),Gs(c,"paw")];case"airlift":return[f("air"),wn(c,"alarm"),bi(c,u,"helicopter")];case"ride":return[f("foam"),wn(u,"foam"),bi(c,u,"wave")];case"block":return Ru(e,t,s).slice(0,1).map(m=>[wn(m,"alarm"),Gs(m,"barrier")]);case"lead":return t.explorers[o].map(m=>Gs(R(e,m),"crown"));case"missed":return l`<${Nu} board=${e} way=${i} />`}}function Nu({board:e,way:t}){let n=t.map(({at:o,to:s})=>o!=null?o:s);return t.map(({at:o,to:s,path:r},i)=>{let a=(r!=null?r:[o!=null?o:[],s!=null?s:[]].flat()).map(h=>R(e,h));if(a.length===0)return null;let[c,[{x:u,y:f}]]=[it(a),a],m=n.slice(0,i).filter(h=>h===n[i]).length;return l`<g class="way">
      <polyline class="casing" points=${c} /><polyline points=${c} />
      <circle r="36" transform=${X(a[a.length-1])} />
      ${t.length>1&&Ei({x:u-30+34*m,y:f-30},i+1)}
    </g>`})}var Ru=(e,t,n)=>t.explorers[n].filter(o=>e.hexes[o].kind!=="camp").map(o=>R(e,o)).sort((o,s)=>o.x-s.x),Ei=(e,t)=>l`<g transform=${X(e)}
    ><g class="numeral"><circle r="14" /><text y="6">${t}</text></g></g
  >`,wn=(e,t)=>l`<g transform=${X(e)}
    ><g class="burst ${t}">
      <circle r="44" />
      ${Array.from({length:Du},(n,o)=>l`<path d="M0-54v-${o%2?10:20}" transform="rotate(${o*360/Du})" />`)}
    </g></g
  >`,ki=({x:e,y:t})=>({x:e,y:t-44}),Gs=(e,t)=>l`<g transform="${X(ki(e))} scale(0.75)"
    ><g class="popping"><${jn} name=${t} /></g
  ></g>`,bi=(e,t,n)=>l`<g
    class="travelling"
    style=${{"--from":we(ki(e)),transform:we(ki(t))}}
    ><g transform="scale(${t.x>e.x?-.9:.9} 0.9)"><${jn} name=${n} /></g
  ></g>`;var[Kn,Ro,Ci,zu]=[1080,48,210,88],No=Kn-2*Ro;async function Uu(e){var a;let t=document.createElement("div");no(l`<${Qh} table=${e} />`,t);let n=new XMLSerializer().serializeToString(t.children[0]);no(null,t);let o=new Image;o.src=`data:image/svg+xml,${encodeURIComponent(n)}`,await o.decode();let{width:s,height:r}=o,i=Object.assign(document.createElement("canvas"),{width:s,height:r});(a=i.getContext("2d"))==null||a.drawImage(o,0,0),i.toBlob(c=>{if(!c)return;let u={href:URL.createObjectURL(c),download:`iceflow-${e.view.code}.png`};Object.assign(document.createElement("a"),u).click()})}function Qh({table:{board:e,view:t,story:n}}){var g;let{game:o,colours:s,figures:r,result:i,ended:a}=t,[c,u]=[Hn(t),ht(e)],f=Math.min(No*u.height/u.width,No),m=f*u.width/u.height,h=Math.round(Ci+f+Ro+zu*Math.ceil(c.length/2)+Ro/2),p=a&&new Date(a).toLocaleDateString(ft.language,{dateStyle:"long"}),[A]=Un(t),$=[...document.styleSheets].flatMap(y=>[...y.cssRules]);return l`<svg class="souvenir" width=${Kn} height=${h} lang=${ft.language}>
    <style>
      ${$.map(({cssText:y})=>y).join("")}
    </style>
    <${Eo} />
    <rect width=${Kn} height=${h} />
    <text class="small" x=${Kn/2} y="64">${[d("title"),p!=null?p:[]].flat().join(" · ")}</text>
    <text class="large" x=${Kn/2} y="162" font-size=${Pu(A,No,84)}>${A}</text>
    <svg x=${(Kn-m)/2} y=${Ci} width=${m} height=${f}>
      <${Gn} ...${{board:e,game:o,colours:s,figures:r}} latest=${[]}>
        <${Si} board=${e} journeys=${n.journeys} colour=${s[(g=i==null?void 0:i.winner)!=null?g:0]} />
      <//>
    </svg>
    ${c.map(({place:y,name:v,colour:M=0,figure:b},I)=>{let[K,j]=[Ro+I%2*No/2,Ci+f+Ro+zu*(I>>1)];return l`<g transform="translate(${K} ${j+30})">
        ${y===1&&(i==null?void 0:i.winner)!==void 0?l`<g transform="translate(55 -4)"><${jn} name="cup" /></g>`:l`<text class="small" x="55" y="10">${d(`place.${y}`)}</text>`}
        <use href="#${be({colour:M,figure:b})}" transform="translate(140 2) scale(1.35)" />
        <text x="180" y="12" font-size=${Pu(v,No/2-190,42)}>${v}</text>
      </g>`})}
  </svg>`}function Pu(e,t,n){var s;let o=document.createElement("canvas").getContext("2d");return o&&(o.font=`bold ${n}px system-ui, sans-serif`),n*Math.min(1,t/((s=o==null?void 0:o.measureText(e).width)!=null?s:t))}function Fu(e,{view:t,role:{seats:n}}){let[o,s]=w(null),r=t.result&&n.length===1?n[0]:void 0;return k(()=>{if(r===void 0)return;let i=!0,a={type:"review",table:t.code,seat:r};return(async()=>{for(let u of[{brief:!0},{early:!0},null]){let f=await e.query({...a,...u});if(!i)return;if(f.type!=="debrief")return s(m=>m&&{...m,pending:!1});s({debrief:f,pending:!!u})}})(),()=>{i=!1}},[r,t.code]),o&&r!==void 0?{client:e,view:t,seat:r,...o}:null}function ju({client:e,view:t,seat:n,debrief:{next_level:o="",stand_ins:s=[],board:r}}){let[i,a]=jt(),c={type:"create",...t.options,board:r,starter:"chosen",start_when_full:!0,seats:t.seats.length,name:t.seats[n].name},u=()=>a(()=>e.make(c,...s.map(()=>o)));return l`<button class="primary" disabled=${i||!e.connected} onClick=${u}>
    ${d("coach.next",{level:U("level",o)})}
  </button>`}function Wu({client:e,view:t,seat:n,debrief:o,pending:s}){var g;let{worst:r,missed:i,turns:a,luck:c,stand_ins:u=[]}=o,[f,m]=jt(),{name:h=""}=t.seats[n],p={table:t.code,step_count:(g=r==null?void 0:r.step_count)!=null?g:0},A=()=>m(()=>e.make({type:"branch",...p,name:h,seat:n},...u)),$=r?d("coach.worst",{...r,turn:r.own_turn}):a&&!i&&d("coach.faultless",{count:a});return l`
    <div class="debrief" aria-live="polite">
      ${i&&l`<div class="offer"><span>${d("coach.missed")}</span><a class="button" href=${Za(i)} onClick=${et}>${d("coach.missed.find")}</a></div>`}
      ${$?l`<div class="offer"><span>${$}</span>${r&&l`<button disabled=${f||!e.connected} onClick=${A}>${d("coach.retry")}</button>`}</div>`:null}
      ${s&&l`<p class="quiet">${d("coach.thinking")}</p>`}
      ${c&&l`<p class="quiet">${Kh(c)}</p>`}
    </div>
  `}function Kh({draws:e,deal:t}){let n=o=>o<0?`−${-o}`:`+${o}`;return t===void 0?d("coach.luck",{draws:n(e)}):d("coach.luck.dealt",{draws:n(e),deal:n(t)})}function Hu({client:e,table:{view:t},watching:n}){let{rematch:o,event:s}=t,[r,i]=w(!1);k(()=>{r&&o&&fe(nt(o))},[r,o]);let a=async()=>i(await e.act({type:"rematch"})),c=(u,f,m="")=>l`<a class="button ${m}" href=${u} onClick=${et}>${d(f)}</a>`;return[o?c(nt(o,n),"ending.next","primary"):e.may("rematch")&&l`<button class="primary" onClick=${a}>${d("ending.rematch")}</button>`,s&&c(vt(s),"event.standings","primary"),c("./","ending.lobby")]}function Gu({client:e,table:t,review:n,rewind:o}){let{view:s}=t,r=!s.rematch&&(n==null?void 0:n.debrief.next_level);return l`
    <${Wn} rows=${Hn(s)} />
    ${r&&l`<div class="actions climbing"><${ju} ...${n} /></div>`}
    <${Tu} ...${{table:t,rewind:o}} />
    ${n&&l`<${Wu} ...${n} />`}
    ${t.role.seats.length>0&&l`<${Eu} client=${e} />`}
    <div class="actions">
      <button onClick=${()=>Uu(t)}>${d("ending.picture")}</button>
      <${zo} code=${s.code} />
    </div>
  `}var zo=({code:e})=>l`<${Su}
    href="tables/${e}/record.json"
    name="iceflow-${e}.json"
    label=${d("table.record")}
  />`;function Ie({board:e,path:t,to:n,side:o,look:s}){if(!t)return null;let r=t.map(h=>R(e,h));!n&&o&&r.push(St(r[r.length-1],_t(o),Mt*.8));let[i,a]=r,[c,u]=r.slice(-2),f=St(u,Ii(c,u),-26),m=it([St(i,Ii(i,a),24),...r.slice(1,-1),f]);return l`
    <g class="course ${s}">
      <polyline class="casing" points=${m} />
      <polyline points=${m} />
      <path d="M0-10 10 8H-10z" transform="${X(f)} rotate(${Ii(c,u)})" />
    </g>
  `}var Ii=(e,t)=>Math.atan2(t.x-e.x,e.y-t.y)*180/Math.PI;function ie({at:e="",to:t=e}){return t[0]===e[0]?"level":t[0]<e[0]?"onward":"back"}var qs=e=>e.kind==="move"&&ie(e)==="onward";var Yh=["station","drift","move","flee"],Xh=["station","airlift","place","move","flee"],Vh=["drift","rotate","recycle"];function qu({decision:e,turn:t},n){let o=e==null?void 0:e.at,s=o!==void 0;return{origin:o,turned:0,fixed:s,walkers:n,final:s&&(e==null?void 0:e.seat)!==t}}function zt(e,{origin:t,turned:n,half:o}){return Li(e,o).filter(s=>s.to&&s.at===t&&(s.kind!=="place"||s.turned===n))}function He(e,t){let{origin:n,target:o}=t;if(o)return zt(e,t).filter(i=>i.to===o);let s=Li(e,t.half).filter(({at:i,kind:a})=>!Xh.includes(a)&&(i===n||!n&&a==="take")),r=({step:i,kind:a,gain:c={}})=>a==="take"?`take ${Object.keys(c)}`:i;return s.filter((i,a)=>s.map(r).indexOf(r(i))===a)}function Qu(e,t){let n=zt(e,t).map(o=>o.to);return new Set(n.length||t.origin?n:e.map(o=>o.at))}function Bi(e,t,n){let[o,...s]=zt(e,t).filter(a=>a.to===n);if(!o)return{selection:Zh(e,t,n)};let r=n===t.target;if(o.kind==="place"&&r)return{selection:Po(t,1)};let i=Yh.includes(o.kind)&&!o.exposed&&!t.final;return s.length===0&&!o.airlift&&(r||i)?{selection:t,play:o}:{selection:{...t,target:n,missed:void 0}}}function Qs(e,t,n){var a;let o=e.filter(({at:c})=>c===n),s=Yu(e,t,n)&&Li(o,"floe").length>0,i=o.some(c=>c.kind==="move"&&ie(c)!=="back")&&!((a=t.leading)!=null&&a.includes(n))?"explorer":"floe";return{...Ge(t),origin:n,half:s?i:void 0}}function Oi(e){let t=e.half==="floe"?"explorer":"floe";return{...Ge(e),origin:e.origin,half:t,switched:!0}}function Po(e,t){return{...e,turned:(e.turned+t+6)%6,missed:void 0}}function Ge({origin:e,turned:t,fixed:n,walkers:o,final:s}){return{origin:n?e:void 0,turned:t,fixed:n,walkers:o,final:s}}function Ku({explorers:e,floes:t},n,o,s){var a;let r=e.map((c,u)=>(o+u)%e.length).filter(c=>e[c].includes(n));if(s&&s.seat===void 0)return;let i=r[r.indexOf((a=s==null?void 0:s.seat)!=null?a:-1)+1];return i!==void 0||n in t?{at:n,seat:i}:void 0}function Zh(e,t,n){let{origin:o,half:s,fixed:r,missed:i}=t;if(n===o)return s&&!t.switched?Oi(t):Ge(t);let[a,c]=[n,s==="floe"?"":o].map(f=>Yu(e,t,f));return!r&&(!c||a||n===i)&&(a||e.some(({at:f})=>f===n))?Qs(e,t,n):{...t,target:void 0,missed:n}}var Yu=(e,{walkers:t=[]},n="")=>t.includes(n)||e.some(({at:o,kind:s})=>o===n&&s==="move"),Li=(e,t)=>t?e.filter(({kind:n})=>Vh.includes(n)===(t==="floe")):e;var[Uo,Xu,Jh,Vu]=[29,30,13,30],Zu=3;function Ju({cost:e={},tolls:t,lacking:n,y:o=0}){let s=["rope","fish"].filter(h=>e[h]);if(s.length===0)return null;let r=s.flatMap(h=>Array(e[h]).fill(h)),i=r.length>Zu,[a,c]=i?[s,Uo+Xu]:[r,Uo],u=a.length*c<Zu*Uo?Jh:0,f=u+a.length*c+8,m=4-f/2;return l`
    <g transform="translate(0 ${o}) scale(${u?1.2:1})">
      <g class=${G({price:!0,toll:t,lacking:n})}>
        <rect x=${-f/2} y=${-Vu/2} width=${f} height=${Vu} rx="11" />
        ${u>0&&l`<path d="M${m+2} 0h8" />`}
        ${a.map((h,p)=>{let A=m+u+p*c;return l`<use
              href="#${h}"
              x=${A+Uo/2}
            />${i&&l`<text x=${A+Uo+Xu/2} y="8">×${e[h]}</text>`}`})}
      </g>
    </g>
  `}var Ti=Wt(49),tf=["move","flee"];function ef({board:e,game:t,choices:n,selection:o,preview:s,walking:r,barred:i}){var q,Y,Q,E,T,H,N;let{origin:a,target:c,turned:u,fixed:f}=o,m=i?[]:zt(n,o),h=i?[]:He(n,o),p=(q=t.decision)==null?void 0:q.drawn,A=a?[]:n.filter(qs).map(S=>S.at),$=s!=null?s:c&&h.length===1?h[0]:void 0,g=$?[$]:h.filter(({path:S})=>S),y=(Y=$==null?void 0:$.to)!=null?Y:c,v=tA(m).filter(S=>S!==y),M=a&&(r||f||m.some(({kind:S})=>S==="move")),b=(S,J)=>l`<${ne} ...${{board:e,hex:S}}>${J}<//>`,I=(S,J=t.floes[S].turned)=>l`<${Tt} board=${e} id=${t.floes[S].id} degrees=${J*60} />`;function K({kind:S,at:J="",to:wt=""}){return S==="divert"?!Di(t,wt)&&l`<use class="ghost" href="#bear" y="-8" />`:S==="drift"&&J in t.floes&&l`<g class="ghost">${I(J)}</g>`}let j=l`<path
    class="peril"
    d=${ln("warning")}
    transform="translate(28 20) scale(1.5)"
  />`;return l`
    ${M&&l`<${eA} board=${e} lit=${i!=null?i:[a,...m.map(({to:S})=>S),...(Q=$==null?void 0:$.exposed)!=null?Q:[]]} />`}
    ${v.map(S=>b(S,l`<polygon class="half-veil" points=${Ti} />`))}
    ${[...new Set(A)].map(S=>b(S,Pt("ready")))}
    ${m.map(S=>{let J=G({aim:!0,[ie(S)]:tf.includes(S.kind),faint:v.includes(S.to),picked:S.to===y,chase:S.kind==="divert"});return b(S.to,[K(S),Pt(J)])})}
    ${($==null?void 0:$.spin)&&b($.at,I((E=$.at)!=null?E:"",$.turned))}
    ${b((T=t.decision)==null?void 0:T.at,Pt("danger"))} ${!f&&b(a,Pt("selected"))}
    ${p&&!a&&b(c,l`<${Tt} board=${e} id=${p.id} degrees=${u*60} /><${Se} items=${p.items} />${Pt("selected")}`)}
    ${g.map(S=>l`<${Ie} board=${e} ...${S} look=${S.kind==="divert"?"chase":""} />`)}
    ${$&&l`<${Ni} board=${e} way=${$} />`}
    ${nA(m,$).map(S=>l`<g class=${G({receding:v.includes(S.to)})}><${Yn} ...${{board:e,game:t,way:S}} /></g>`)}
    ${($!=null&&$.airlift?[(H=$.to)!=null?H:$.at]:(N=$==null?void 0:$.exposed)!=null?N:[]).map(S=>b(S,j))}
  `}function tA(e){var s;let t=e.filter(({kind:r})=>tf.includes(r)),n=t.filter(r=>ie(r)==="back");if(n.length===t.length&&((s=n[0])==null?void 0:s.kind)==="flee")return[];let o=e.filter(({kind:r})=>r==="divert").map(({to:r})=>r);return[...new Set(n.map(({to:r})=>r))].filter(r=>!o.includes(r))}var Di=({explorers:e},t)=>e.some(n=>n.includes(t));function ne({board:e,hex:t,children:n}){return t?l`<g transform=${X(R(e,t))}>${n}</g>`:null}var Pt=e=>l`<polygon class="ring-casing" points=${Ti} /><polygon
      class="ring ${e}"
      points=${Ti}
    />`;function eA({board:e,lit:t}){let{x:n,y:o,width:s,height:r}=ht(e),i=[...new Set(t)].map((a="")=>`M${Wt(50,R(e,a))}z`);return l`<path class="veil" d="M${n} ${o}h${s}v${r}h${-s}z${i.join("")}" />`}function Yn({board:e,game:t,way:{to:n="",cost:o,tolls:s},lacking:r}){var m;let{bear:i=0,...a}=(m=t.items[n])!=null?m:{},c=Object.keys(a).length>0,u=i?25+4*i:c?Di(t,n)?-28:-16:Di(t,n)?24:0,f=(o==null?void 0:o.rope)||(o==null?void 0:o.fish);return l`<${ne} board=${e} hex=${n}>
    <${Ju} ...${{cost:o,tolls:s,lacking:r,y:u}} />
    ${!!(f&&i&&c)&&l`<g transform="translate(0 -37)"><${Se} items=${a} alone /></g>`}
  <//>`}function Ni({board:e,way:{ropes_left:t={},tolls:n={}}}){let o=(s,r,i,a)=>l`<${ne} ...${{board:e,hex:s}}
      ><g class=${r} transform="translate(${i})"
        ><circle r="15" /><${Se} items=${a} alone /></g
    ><//>`;return[...Object.entries(t).map(([s,r])=>o(s,"left-behind","-25 22",{rope:r})),...Object.entries(n).map(([s,r])=>o(s,"left-behind toll","27 22",{fish:r}))]}function nA(e,t){let n=({cost:r})=>{var i,a;return((i=r==null?void 0:r.rope)!=null?i:0)+((a=r==null?void 0:r.fish)!=null?a:0)},o=e.filter(({kind:r})=>r!=="divert").sort((r,i)=>n(i)-n(r));return[...new Map([...o,...t!=null&&t.to?[t]:[]].map(r=>[r.to,r])).values()].filter(n)}function nf({board:e,game:t,line:n,look:o="advised"}){let s=(u,f)=>l`<${ne} ...${{board:e,hex:u}}>${f}<//>`,r=n.filter(({kind:u})=>u!=="end");function i({kind:u,at:f="",to:m,spin:h,turned:p}){let A=t.floes[f];if(!A||!["drift","rotate"].includes(u))return null;let $=l`<${Tt}
      board=${e}
      id=${A.id}
      degrees=${(p!=null?p:A.turned)*60}
    />`;return u==="drift"?s(m,l`<g class="ghost">${$}</g>`):s(f,l`<g class="turned ${o}" transform="translate(56 0)"
        ><circle r="31" /><g transform="scale(0.55)">${$}</g
        ><path class="spin" d=${ln(h==="cw"?"cw":"ccw")} transform="scale(1.1)"
      /></g>`)}function a(u){let{at:f,to:m,path:h,gain:p}=u;return h?l`<${Ie} board=${e} ...${u} look=${o} />`:s(m!=null?m:f,[!p&&Pt(o),p&&l`<g class="gained ${o}" transform="translate(-27 24)"
          ><circle r="16" /><${Se} items=${p} alone
        /></g>`])}function c({at:u,to:f,gain:m},h){let p=r.slice(0,h).filter(g=>!g.gain&&g.at===u).length,[A,$]=m?[-44,8]:[-34+24*p,-24-12*p];return s(u!=null?u:f,l`<g class="order ${o}" transform="translate(${A} ${$})"
        ><g><circle r="14" /><text y="7">${h+1}</text></g></g
      >`)}return l`
    <g class="plan">
      ${r.map(u=>u.kind==="drift"&&i(u))} ${r.map(a)}
      ${r.map(u=>u.kind==="rotate"&&i(u))}
      ${r.map(u=>l`<${Ni} board=${e} way=${u} />`)}
      ${r.map(u=>{var f;return Object.keys((f=u.cost)!=null?f:{}).length>0&&u.at&&l`<${Yn} ...${{board:e,game:t}} way=${{to:u.at,...u}} />`})}
      ${r.length>1&&r.map(c)}
    </g>
  `}function of({board:e,colours:t,steps:n}){return n.map(({kind:o,seat:s=0,at:r,to:i,side:a,path:c})=>{let u=`trail colour-${t[s]}`,f=c!=null?c:r&&(i||a)?[r,i!=null?i:[]].flat():void 0;return f?l`<${Ie} ...${{board:e,to:i,side:a,look:u}} path=${f} />`:l`<${ne} board=${e} hex=${o==="take"?void 0:i!=null?i:r}
      >${Pt(u)}<//
    >`})}var sf={"video/mp4":"AAAAIGZ0eXBpc29tAAACAGlzb21pc28yYXZjMW1wNDEAAAXPbW9vdgAAAGxtdmhkAAAAAAAAAAAAAAAAAAAfQAABOIAAAQAAAQAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAApl0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAABAAAAAAABOIAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAABAAAAAQAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAATiAAAAAAAABAAAAAAIRbWRpYQAAACBtZGhkAAAAAAAAAAAAAAAAAABAAAACgABVxAAAAAAALWhkbHIAAAAAAAAAAHZpZGUAAAAAAAAAAAAAAABWaWRlb0hhbmRsZXIAAAABvG1pbmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAAXxzdGJsAAAAuHN0c2QAAAAAAAAAAQAAAKhhdmMxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAABAAEABIAAAASAAAAAAAAAABDExhdmMgbGlieDI2NAAAAAAAAAAAAAAAAAAAAAAAAAAAGP//AAAALmF2Y0MBQsAK/+EAFmdCwArZHsBEAAADAAQAAAMACDxImSABAAVoy4PLIAAAABBwYXNwAAAAAQAAAAEAAAAUYnRydAAAAAAAAABQAAAAAAAAABhzdHRzAAAAAAAAAAEAAAAKAABAAAAAABRzdHNzAAAAAAAAAAEAAAABAAAAHHN0c2MAAAAAAAAAAQAAAAEAAAABAAAAAQAAADxzdHN6AAAAAAAAAAAAAAAKAAAAEgAAAAoAAAAKAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAADhzdGNvAAAAAAAAAAoAAAYDAAAGNQAABl8AAAaJAAAGsgAABtsAAAcAAAAHKQAAB1IAAAd7AAAChXRyYWsAAABcdGtoZAAAAAMAAAAAAAAAAAAAAAIAAAAAAAE4gAAAAAAAAAAAAAAAAQEAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAACRlZHRzAAAAHGVsc3QAAAAAAAAAAQABOIAAAAQAAAEAAAAAAf1tZGlhAAAAIG1kaGQAAAAAAAAAAAAAAAAAAB9AAAE8gFXEAAAAAAAtaGRscgAAAAAAAAAAc291bgAAAAAAAAAAAAAAAFNvdW5kSGFuZGxlcgAAAAGobWluZgAAABBzbWhkAAAAAAAAAAAAAAAkZGluZgAAABxkcmVmAAAAAAAAAAEAAAAMdXJsIAAAAAEAAAFsc3RibAAAAH5zdHNkAAAAAAAAAAEAAABubXA0YQAAAAAAAAABAAAAAAAAAAAAAQAQAAAAAB9AAAAAAAA2ZXNkcwAAAAADgICAJQACAASAgIAXQBUAAAAAAAPoAAAA/AWAgIAFFYhW5QAGgICAAQIAAAAUYnRydAAAAAAAAAPoAAAA/AAAACBzdHRzAAAAAAAAAAIAAABPAAAEAAAAAAEAAACAAAAAQHN0c2MAAAAAAAAABAAAAAEAAAABAAAAAQAAAAIAAAAIAAAAAQAAAAcAAAAHAAAAAQAAAAgAAAAIAAAAAQAAABRzdHN6AAAAAAAAAAQAAABQAAAAPHN0Y28AAAAAAAAACwAABf8AAAYVAAAGPwAABmkAAAaSAAAGuwAABuQAAAcJAAAHMgAAB1sAAAeEAAAAGnNncGQBAAAAcm9sbAAAAAIAAAAB//8AAAAcc2JncAAAAAByb2xsAAAAAQAAAFAAAAABAAAAPXVkdGEAAAA1bWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAbWRpcmFwcGwAAAAAAAAAAAAAAAAIaWxzdAAAAAhmcmVlAAABrW1kYXQBGCAHAAAADmWIhAX///8PRQABV5+AARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZo4C/qAARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZpUAv6gARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZpgF/UBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmoAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGaoBf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmsAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGa4Bf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZsAFvUBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmyAV9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAH","video/webm":"GkXfo59ChoEBQveBAULygQRC84EIQoKEd2VibUKHgQRChYECGFOAZwEAAAAAAA5VEU2bdLpNu4tTq4QVSalmU6yBoU27i1OrhBZUrmtTrIHGTbuMU6uEElTDZ1OsggGUTbuMU6uEHFO7a1Osgg4/7AEAAAAAAABZAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAVSalmoCrXsYMPQkBNgIRMYXZmV0GETGF2ZkSJiEDDjAAAAAAAFlSua0DIrgEAAAAAAABO14EBc8WIAAAAAAAAAAGcgQAitZyDdW5kiIEAhoVWX1ZQOIOBASPjg4Q7msoA4JCwgRC6gRCagQJVsIRVuYEBVe6BAOwBAAAAAAAAAgAArgEAAAAAAABo14ECc8WIAAAAAAAAAAKcgQAitZyDdW5kiIEAhoZBX09QVVNWqoNjLqBWu4QExLQAg4ECI+ODhAcnDgDhkZ+BAbWIQL9AAAAAAABiZIEQVe6BAGOik09wdXNIZWFkAQE4AUAfAAAAAAASVMNnQKFzc81jwItjxYgAAAAAAAAAAWfImEWjh0VOQ09ERVJEh4tMYXZjIGxpYnZweGfIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDAwMDAwMDAwAHNzzmPAi2PFiAAAAAAAAAACZ8iZRaOHRU5DT0RFUkSHjExhdmMgbGlib3B1c2fIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDA4MDAwMDAwAB9DtnVGFueBAKOhggAAgBoOAvmOyOHPlL6XHvqCbrACKyzDjNgL1wW2vRDSo6OBAACAEAIAnQEqEAAQAABHCIWFiJmEiAICAAwNYAD+/6tQgKOfggB5gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggDxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggFpgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggHhgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggJZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggLRgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggNJgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggPBgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQPoALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CBDmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBLGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBSmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBaGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBhmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBpGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBwmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CB4GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBB9AAsQEABRCsABgAMD/0DAAAAP72uQCjn4IH+YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IIcYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4II6YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJYYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJ2YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKUYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKyYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILQYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILuYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIELuACxAQAFEKwAGAAwP/QMAAAA/va5AKOfggwxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggypgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg0hgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg2ZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg4RgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg6JgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg8BgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg95gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQ+gALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CD/GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEGmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEOGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEVmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEdGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEkmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEsGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEzmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBE4gAsQEABRCsABgAMD/0DAAAAP72uQAfQ7Z1ReLnghOxo5+CAACAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAHiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAPCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAWiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAeCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAliAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAtCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA0iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA8CAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBA78AsQEABRCsABgAMD/0DAAAAP72uQCjn4IEOIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IEsIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFKIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFoIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGGIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGkIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHCIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHgIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIEHpwCRAQAFEBAUYADA/9AwAAD+/6tQgKOfggf4gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgghwgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggjogBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgglggBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggnYgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggpQgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggrIgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggtAgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQuPALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CC7iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDDCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDKiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDSCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDZiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDhCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDoiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDwCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CD3iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBD3cAsQEABRCsABgAMD/0DAAAAP72uQCjn4IP8IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQaIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQ4IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IRWIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IR0IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISSIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISwIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKgq6GfghM4ABkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0puBL3WihARhhWAcU7trkbuPs4EAt4r3gQHxggI78IEm"};var rf=["visibilitychange","click","keydown"],oA=6;function af(e){let t=es().awake!=="off"&&e;k(()=>{if(!t)return;let{hold:n,release:o}="wakeLock"in navigator?sA():rA(),s=()=>{document.hidden||n().catch(()=>{})};return s(),rf.forEach(r=>document.addEventListener(r,s,!0)),()=>{rf.forEach(r=>document.removeEventListener(r,s,!0)),o()}},[t])}function sA(){let e,t=()=>{e==null?void 0:e.then(n=>n.release()).catch(()=>{})};return{release:t,hold:()=>(t(),e=navigator.wakeLock.request("screen"))}}function rA(){let e=document.createElement("video"),t=navigator.vendor.startsWith("Apple");Object.assign(e,{className:"awake",muted:!t,disableRemotePlayback:!0}),e.setAttribute("playsinline",""),e.setAttribute("aria-hidden","true");for(let[n,o]of Object.entries(sf)){let s=`data:${n};base64,${o}`;e.append(Object.assign(document.createElement("source"),{type:n,src:s}))}return e.ontimeupdate=()=>{document.hidden?e.pause():e.currentTime>oA&&(e.currentTime=0)},"audioSession"in navigator&&Object.assign(Object(navigator.audioSession),{type:"ambient"}),document.body.append(e),{hold:()=>e.play(),release:()=>(e.pause(),e.remove())}}var ae=(e,t,n)=>e.map((o,s)=>{var r;return{...n,hertz:o,at:((r=n.at)!=null?r:0)+s*t}}),[Ks,Ys,Xs,cf,iA]=[523,659,784,1047,1175],lf={turn:ae([Xs,iA],.12,{wave:"sine",seconds:.5,volume:.15}),step:ae([1500,1100,1400],.14,{wave:"noise",seconds:.09,volume:.5}),ice:[{wave:"noise",hertz:380,to:200,seconds:.35,volume:.5},{wave:"sine",hertz:190,to:120,at:.25,seconds:.14,volume:.15}],rope:[{wave:"noise",hertz:600,to:3e3,seconds:.22,volume:.45},{wave:"triangle",hertz:180,to:290,at:.2,seconds:.3,volume:.25}],swim:[{wave:"noise",hertz:2400,to:500,seconds:.45,volume:.5},...ae([320,420,360],.1,{wave:"sine",to:900,at:.15,seconds:.08,volume:.13})],bear:[...ae([125,141],0,{wave:"sawtooth",to:62,seconds:.9,volume:.14}),{wave:"noise",hertz:520,to:180,seconds:.8,volume:.7}],airlift:ae([200,230,260,290,320,340,320,290,260,230,200,180],.1,{wave:"noise",seconds:.09,volume:1.2}),camp:ae([Ks,Ys,Xs,cf],.09,{wave:"triangle",seconds:.5,volume:.16}),win:[...ae([Ks,Ks,Ys,Xs,Ys],.14,{wave:"triangle",seconds:.25,volume:.2}),...ae([Ks,Ys,Xs,cf],.02,{wave:"triangle",at:.75,seconds:1.6,volume:.13})],stakes:[0,.7].flatMap(e=>ae([150,125],.2,{wave:"triangle",to:60,at:e,seconds:.18,volume:.4})),missed:ae([392,370,330],.22,{wave:"triangle",seconds:.45,volume:.16}),block:ae([220,165],.1,{wave:"square",seconds:.16,volume:.07})},aA=.008;function uf(e,t){for(let{wave:n,hertz:o,to:s=o,at:r=0,seconds:i,volume:a}of t){let[c,u]=[e.currentTime+r,e.currentTime+r+i],[f,m]=n==="noise"?lA(e,i):cA(e,n),h=e.createGain();m.frequency.setValueAtTime(o,c),m.frequency.exponentialRampToValueAtTime(s,u),h.gain.setValueAtTime(0,c),h.gain.linearRampToValueAtTime(a,c+aA),h.gain.exponentialRampToValueAtTime(a/50,u),m.connect(h),h.connect(e.destination),f.start(c),f.stop(u)}}function cA(e,t){let n=Object.assign(e.createOscillator(),{type:t});return[n,n]}function lA(e,t){let n=e.createBuffer(1,e.sampleRate*t,e.sampleRate),o=n.getChannelData(0);for(let i=0;i<o.length;i++)o[i]=Math.random()*2-1;let s=Object.assign(e.createBufferSource(),{buffer:n}),r=Object.assign(e.createBiquadFilter(),{type:"bandpass"});return s.connect(r),[s,r]}var ff,uA=(ff=window.AudioContext)!=null?ff:Reflect.get(window,"webkitAudioContext"),ge;function fA(){return ge!=null||(ge=new uA),ge.resume(),ge}for(let e of["click","keydown"])addEventListener(e,fA,{capture:!0});function Xn(e){(ge==null?void 0:ge.state)==="running"&&ft.sound!=="off"&&uf(ge,lf[e])}var df=()=>Xn("turn");function mf({panels:e,picked:t,onPick:n}){let o=t in e?t:Object.keys(e)[0];return l`
    <section class="panels">
      <div class="tabs">
        ${Object.entries(e).map(([s,{title:r,unread:i=0}])=>l`<button class="plain" aria-pressed=${s===o} onClick=${()=>n(s)}>
              ${r}${i>0&&l`<span class="badge">${i}</span>`}
            </button>`)}
      </div>
      ${Object.entries(e).map(([s,{content:r}])=>l`<div class="panel" hidden=${s!==o}>${r}</div>`)}
    </section>
  `}var dA=60;function pf({colour:e}){let t=Array.from({length:dA},(n,o)=>{let[s,r,i]=[1,2,3].map(c=>yt(`${o}`,c)),a={animationDelay:`${r*1.8}s`,animationDuration:`${2.4+i*1.8}s`};return l`<i style=${{left:`${s*100}%`,...a}} />`});return l`<div class="confetti colour-${e}" aria-hidden="true">${t}</div>`}var mA=["cheer","heart","gasp","laugh","bear"],pA=.618;function Ri({client:e,table:t}){return mA.map(n=>l`<button
        class="reaction"
        title=${d(`reaction.${n}`)}
        disabled=${!as(t,"say")||!e.connected}
        onClick=${()=>e.query({type:"react",table:t.view.code,kind:n})}
      >
        <${pn} name=${n} label=${d(`reaction.${n}`)} />
      </button>`)}function hf({table:{reactions:e}}){var n,o;let t=D((o=(n=e[e.length-1])==null?void 0:n.number)!=null?o:0).current;return l`<div class="floating" aria-hidden="true">
    ${e.filter(({number:s})=>s>t).map(({kind:s,number:r})=>l`<span
            key=${r}
            data-kind=${s}
            style=${{left:`${5+80*(r*pA%1)}%`}}
            ><${pn} name=${s}
          /></span>`)}
  </div>`}var hA=["missed","block"];function Af(e){var c;let{board:t,view:n,latest:o}=e,[s,r]=[We(e),gn(e)],i=((c=n.result)==null?void 0:c.winner)!==void 0;Vs(n.code,o,()=>{let u=o[o.length-1];u&&n.game&&!i&&Iu(t,n.game,u).forEach(Xn)}),Vs(n.code,i,()=>i&&Xn("win")),Vs(n.code,s,()=>s&&hA.includes(s.kind)&&Xn(s.kind));let a=(r==null?void 0:r.goal)==="win"&&r.step_count;Vs(n.code,a,()=>a&&Xn("stakes"))}function Vs(e,t,n){let o=D("");k(()=>{o.current===e&&n(),o.current=e},[e,t])}function $f({client:e,table:t,rewind:n}){var p;let{view:o,role:s}=t;Lu(e,t),Af(t);let r=We(t,n),[i,a]=[s.seats.length>0,(p=o.result)==null?void 0:p.winner],c=r&&o.result&&!n.past,u=s.seats.length===1&&s.seats[0]===a;function f(){var $;if(c)return{...Qn(t),...u&&{text:d("ending.you_won")}};if(n.past)return r&&yn(o,r);let A=($=gn(t))==null?void 0:$.goal;return r||A==="win"||A&&!i?Qn(t):void 0}let m=f(),h=c&&a!==void 0&&(u||s.seats.length!==1);return l`
    <div class="banner" aria-hidden="true">
      ${(m==null?void 0:m.text)&&m.kind!=="hope"&&l`<${Do} key=${m.text} ...${{view:o,caption:m}} />`}
    </div>
    <p class="unseen commentary" aria-live="polite">${m==null?void 0:m.text}</p>
    <div class="over-the-page">
      ${!i&&l`<${hf} table=${t} />`}
      ${c&&Fn(o).length>0&&l`<div class=${G({ceremony:!0,ours:u})} aria-hidden="true">
          <h2><bdi>${m==null?void 0:m.text}</bdi></h2>
          <${Wn} rows=${Hn(o).map(A=>({...A,player:void 0}))} />
        </div>`}
      ${h&&l`<${pf} colour=${o.colours[a]} />`}
    </div>
  `}var AA=["opens","prepares"];function gf(e,{view:t,steps:n},o,s){var h,p,A;let[r,i]=w(null),a=((h=r==null?void 0:r.answer)==null?void 0:h.type)==="advice"?r.answer:void 0,c=o-((p=r==null?void 0:r.count)!=null?p:0),u=a&&c>0&&c<a.steps.length&&n.slice(o-c,o).every(({step:$},g)=>$===a.steps[g].step),f=r&&r.undos===t.undos&&(c===0||u);async function m(){let $={count:o,undos:t.undos};i($);let g=await e.query({type:"advise",table:t.code,step_count:o});i(y=>y===$?{...$,answer:g}:y)}return k(()=>{r&&!f&&i(null)},[r,f]),k(()=>{s&&m()},[s&&o]),{ask:m,asked:!!f,answer:f?r.answer:void 0,done:c,line:f&&((A=a==null?void 0:a.choices)==null?void 0:A.slice(c))||[]}}function Zs({table:{board:e,view:t},game:n,advice:{ask:o,asked:s,answer:r,done:i},label:a}){let c=D(null);k(()=>{var f;r&&((f=c.current)==null?void 0:f.scrollIntoView({block:"nearest"}))},[r]);function u(){if((r==null?void 0:r.type)==="refused")return pt(r);if((r==null?void 0:r.type)!=="advice")return d("study.thinking");let f=r.steps.slice(i).map(m=>{var h,p;return al(e,m,(p=(h=n.decision)==null?void 0:h.drawn)==null?void 0:p.id)});return l`${d("study.advice",{steps:f.join(d("list.clause"))})}${" "}<strong
        >${$A(t,r.merits)}</strong
      >`}return s?l`<p ref=${c} class="advice" aria-live="polite">${u()}</p>`:l`<button onClick=${o}>${a}</button>`}function $A({seats:e},t=[]){let n=t.filter(({kind:o})=>U("merit",o)!==o).map(({kind:o,to:s,seat:r=0,items:i})=>d(`merit.${o}${AA.includes(o)&&!i?".free":""}`,{to:s,name:C(e[r]),items:Gt(i!=null?i:{})}));return n.length?d("coach.why",{merits:n.join(d("coach.and"))}):d("coach.no_merit")}var Js=(e,t)=>Math.max(e.filter(n=>n.step_count<=t).length-1,0),Vn=(e,t)=>e.slice(0,t+1).filter(({seat:n})=>n!==void 0).length,tr=(e,{percents:t=[]})=>ut(t.map((n,o)=>`${C(e.seats[o])} ${n}%`));var[zi,xn,yf,Pi,Ui]=[300,84,30,9,14],gA=7;function wf({view:e,analysis:{standings:t,turning_points:n},count:o,onPick:s}){var A;let r=t.length-1,i=$=>$/(r||1)*zi,a=$=>(1-$)*xn,c=Js(t,o),u=i(1),f=(A=[1,2,5,10,20,50,100].find($=>r/$<=gA))!=null?A:100,m=t.flatMap(({seat:$},g)=>$!==void 0&&Vn(t,g)%f===0?g:[]);function h($){var b;let g=t.map(I=>I.step_count),[y,v]=[g.filter(I=>I<o).pop(),g.find(I=>I>o)],M={ArrowLeft:y,ArrowDown:y,ArrowRight:v,ArrowUp:v,Home:g[0],End:g[r]};$.key in M&&($.preventDefault(),s((b=M[$.key])!=null?b:o))}let p=$=>l`
    <g class="colour-${e.colours[$]}">
      <polyline
        points=${t.map(({chances:g},y)=>`${i(y)},${a(g[$])}`).join(" ")}
      />
      <use
        href="#${he(e,$)}"
        transform="translate(${i(c)} ${a(t[c].chances[$])+2}) scale(0.36)"
      />
    </g>
  `;return l`
    <svg
      class="chart"
      viewBox="${-yf} ${-Pi} ${zi+yf+Pi} ${xn+Pi+Ui}"
      role="slider"
      tabindex="0"
      aria-valuemin="0"
      aria-valuemax=${r}
      aria-valuenow=${c}
      aria-valuetext="${d("study.after",{turn:Vn(t,c)})}: ${tr(e,t[c])}"
      onKeyDown=${h}
      aria-label=${d("study.chart")}
    >
      ${t.map(({step_count:$,seat:g},y)=>g!==void 0&&n.includes($)&&l`<rect class="turning" x=${i(y-1)} width=${u} height=${xn} />`)}
      ${[0,.5,1].map($=>l`<path class="level" d="M0 ${a($)}H${zi}" /><text x="-6" y=${a($)+3}>${$*100}%</text>`)}
      <text x="-6" y=${xn+Ui-2}>${d("study.turn")}</text>
      ${m.map($=>l`<text class="tick" x=${i($)} y=${xn+Ui-2}>${Vn(t,$)}</text>`)}
      <path class="now" d="M${i(c)} 0V${xn}" />
      ${e.seats.map(($,g)=>p(g))}
      ${t.map(({step_count:$},g)=>l`<rect class="target" x=${i(g)-u/2} width=${u} height=${xn} onClick=${()=>s($)} />`)}
    </svg>
    <ul class="legend">
      ${e.seats.map(($,g)=>{var y;return l`<li><${st} of=${e} seat=${g} /><bdi>${C($)}</bdi>${(y=t[c].percents)==null?void 0:y[g]}%</li>`})}
    </ul>
  `}function xf(e,{view:t}){var i,a;let[n,o]=w(null),s=!!e.may("analyse"),r=t.seats.filter(c=>c.out).length;return k(()=>{var c;!s||(c=t.game)!=null&&c.setup||e.query({type:"analyse",table:t.code}).then(u=>u.type==="analysis"&&o(u))},[s,(i=t.game)==null?void 0:i.turn,(a=t.game)==null?void 0:a.setup,t.status,r,e.state.server]),s&&(n!=null&&n.standings.length)?n:null}function vf({view:e,analysis:{standings:t},count:n}){var r;let o=t[Js(t,n)];if(e.result&&n===e.step_count&&e.result.reason!=="unfinished")return l`<div class="chances" />`;let s=`${d("study.chances")}: ${tr(e,o)}`;return l`
    <div class="chances" role="img" aria-label=${s} title=${d("study.chances")}>
      ${(r=o.percents)==null?void 0:r.map((i,a)=>l`<span class="colour-${e.colours[a]}" style=${{flexGrow:i}}
            ><span><${st} of=${e} seat=${a} />${i}%</span></span
          >`)}
    </div>
  `}function Fi({standings:e,turning_points:t}){return t.map(n=>{var f;let o=e.findIndex(m=>m.step_count===n&&m.seat!==void 0),[s,{percents:r=[],seat:i=0,swung:a=i}]=[e[o-1],e[o]],[c,u]=[(f=s.percents)==null?void 0:f[a],r[a]];return{start:s.step_count,turn:Vn(e,o),seat:i,swung:a,from:c,to:u}})}function _f({view:e,analysis:t,count:n,onStep:o,onPick:s}){let r=Fi(t).map(({start:i,turn:a,seat:c,swung:u,from:f,to:m})=>{let[h,p]=[C(e.seats[c]),C(e.seats[u])],A={turn:a,player:h,name:p,before:`${f}%`,after:`${m}%`};return l`
      <li key=${i}>
        <button class="plain" onClick=${()=>s(i)}>
          <${st}
            of=${e}
            seat=${c}
          />${d(c===u?"study.swing":"study.swing.other",A)}
        </button>
      </li>
    `});return l`
    <div class="lines analysis" role="group" aria-label=${d("study.title")}>
      <${wf} ...${{view:e,analysis:t,count:n}} onPick=${o} />
      ${r.length>0&&l`<h3>${d("study.turning_points")}</h3>
          <ol>
            ${r}
          </ol>`}
    </div>
  `}var yA=600;function bf({table:{steps:e,view:t},seen:n,shown:o,onPick:s}){let r=Ft(()=>{let i=Math.max(e.length-yA,dn(t,e));return e.slice(i).map((a,c)=>({played:a,count:i+c+1})).filter(({played:a})=>$e(a)).reverse().map(({played:a,count:c})=>{var f;let u=(f=a.seat)!=null?f:0;return l`
          <li
            key=${c}
            class=${G({news:c>n,ahead:c>o})}
            onClick=${s&&(()=>s(c))}
          >
            <${st} of=${t} seat=${u} />
            <span><bdi>${mn(t,a,c)}</bdi> ${Pn(a)}</span>
          </li>
        `})},[e,n,o,t.seats,ft.language]);return l`<ol class="lines move-list" tabindex="0" aria-label=${d("table.moves.label")}>
    ${r} ${t.options.quick_start&&l`<li class="quiet">${d("step.quick_start")}</li>`}
  </ol>`}var wA=900,[xA,vA]=[1600,2600];function kf(e,{view:t,steps:n}){let[o,s]=w(1/0),[r,i]=w(null),[a,c]=w(!1),[u,f]=w(null),m=o>=t.step_count,h=Math.min(o,t.step_count),p=y=>s(y<t.step_count?y:1/0);function A(y,v){let M=y;for(;M>0&&n[M-1]&&!$e(n[M-1]);)M+=v;return Math.max(M,0)}let $=()=>Math.max(A(h+1,1),dn(t,n)),g=()=>A(A(h,-1)-1,-1);return k(()=>{if(m&&(o<1/0||r)&&(s(1/0),i(null),c(!1)),m)return;let y=!0;return e.query({type:"look_back",table:t.code,step_count:h}).then(v=>y&&v.type==="past"&&i(v)),()=>{y=!1}},[m||h,t.undos]),k(()=>{if(!a||m||(r==null?void 0:r.step_count)!==h)return;let y=u&&$()>u.to,v=y?vA:h===(u==null?void 0:u.from)?xA:wA,M=setTimeout(()=>p(y?1/0:$()),v);return()=>clearTimeout(M)},[a,o,r]),{past:m?null:r,live:m,count:h,playing:a,later:$,earlier:g,go:(y,v=!1)=>(p(y),c(v),f(null)),replay:(y,v)=>(p(y),c(!0),f({from:y,to:v}))}}function Mf({rewind:{live:e,count:t,playing:n,later:o,earlier:s,go:r},total:i,from:a}){return l`
    <div class="rewind">
      <${$t} glyph="back" label=${d("rewind.back")} onClick=${()=>r(s())} />
      <${$t}
        glyph=${n?"pause":"play"}
        label=${d(n?"rewind.pause":"rewind.play")}
        onClick=${()=>r(e?a:t,!n)}
      />
      <input
        type="range"
        min="0"
        max=${i}
        value=${t}
        aria-label=${d("rewind.slider")}
        onInput=${Lt(c=>r(Number(c)))}
      />
      <${$t}
        glyph="next"
        label=${d("rewind.next")}
        disabled=${e}
        onClick=${()=>r(o())}
      />
    </div>
  `}function er({key:e,code:t}){return/^[a-z]$/i.test(e)?e.toLowerCase():e.length===1&&e>"ɏ"&&/^Key[A-Z]$/.test(t)?t[3].toLowerCase():e}function nr(e,t,n,o){let s=ji(t.width/n,e.width/3,e.width),r=s*e.height/e.width,i=t.x+(t.width-s)*o.x;return Hi(e,{x:i,y:t.y+(t.height-r)*o.y,width:s,height:r})}function Sf(e,t,n){let[o,s]=[t.x-n.x*t.width,t.y-n.y*t.height];return Hi(e,{...t,x:o,y:s})}function Wi(e,t,{x:n,y:o}){return Hi(e,{...t,x:n-t.width/2,y:o-t.height/2})}function Hi(e,t){return{...t,x:ji(t.x,e.x,e.x+e.width-t.width),y:ji(t.y,e.y,e.y+e.height-t.height)}}var ji=(e,t,n)=>Math.min(Math.max(e,t),n);var Qi=8,_A={x:.5,y:.5};function Cf(e){let[t,n]=w(e),o=D({points:new Map,dragged:!1}).current,s=t.width<e.width;function r(c){var p;let[u,f]=[o.points.get(c.pointerId),Gi(c)],m=(p=[...o.points].find(([A])=>A!==c.pointerId))==null?void 0:p[1];if(!u||!(m||s)||!o.dragged&&!m&&qi(u,f)<Qi)return;o.dragged=!0,o.points.set(c.pointerId,f);let h=c.currentTarget.getBoundingClientRect();if(m){let A=qi(f,m)/Math.max(qi(u,m),1);n($=>nr(e,$,A,Ef(h,m)))}else{let A={x:(f.x-u.x)/h.width,y:(f.y-u.y)/h.height};n($=>Sf(e,$,A))}}let i=c=>o.points.delete(c.pointerId);return{sight:t,close:s,handlers:{onPointerMove:r,onPointerUp:i,onPointerCancel:i,onPointerLeave:i,onPointerDown(c){o.points.size===0&&(o.dragged=!1),o.points.set(c.pointerId,Gi(c))},onClickCapture(c){o.dragged&&c.detail&&c.stopPropagation()},onWheel(c){if(!c.ctrlKey&&!s)return;c.preventDefault();let u=Ef(c.currentTarget.getBoundingClientRect(),Gi(c));n(f=>nr(e,f,Math.exp(-c.deltaY/300),u))}},look:c=>n(u=>Wi(e,u,c)),showAll:()=>n(e),toggle:c=>n(s?e:Wi(e,nr(e,e,2,_A),c))}}var Gi=e=>({x:e.clientX,y:e.clientY}),qi=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),Ef=(e,{x:t,y:n})=>({x:(t-e.x)/e.width,y:(n-e.y)/e.height});var If=["keydown","contextmenu","blur"];function Bf(e,t,n,{canLift:o,onLift:s,onPoint:r,onDrop:i}){let[a,c]=w(void 0),u=D(null),f=D(void 0),m=D(!1);function h({clientX:$,clientY:g,currentTarget:y}){let v=y.getBoundingClientRect(),M=t.width/v.width;return{x:t.x+($-v.x)*M,y:t.y+(g-v.y)*M}}function p(){var $;($=f.current)!=null&&$.over&&r(),f.current=void 0,c(void 0)}return dt(()=>{if(!a)return;let $=()=>(f.current=void 0,c(void 0)),g=y=>y instanceof KeyboardEvent&&y.key!=="Escape"||$();return If.forEach(y=>addEventListener(y,g)),()=>(If.forEach(y=>removeEventListener(y,g)),$())},[a,n]),{carried:a,piece:u,handlers:{onPointerDown($){p(),m.current=!1;let g=Ir(e,h($));$.isPrimary&&!$.button&&o(g)&&(f.current={down:$,from:g})},onPointerMove($){var K;if(!f.current)return;if(!$.buttons)return p();$.stopPropagation();let{down:g,from:y,over:v}=f.current,M=Math.hypot($.clientX-g.clientX,$.clientY-g.clientY);if(!v&&M<Qi)return;let b=h($),I=f.current.over=Ir(e,b);(K=u.current)==null||K.setAttribute("transform",X(b)),v?I!==v&&r(I,!0):($.currentTarget.setPointerCapture($.pointerId),m.current=!0,c(y),s(y))},onPointerUp($){let[{from:g="",over:y=""}={},{x:v,y:M}]=[f.current,h($)],b=v>t.x&&v<t.x+t.width&&M>t.y&&M<t.y+t.height;p(),y&&y!==g&&b&&i(g,y)},onPointerCancel:p,onClickCapture($){m.current&&$.detail&&$.stopPropagation()}}}}function Of({board:e,game:t,choices:n,picker:{selection:o,preview:s,walking:r,leads:i=[]}}){var c;if(!o.origin)return[...new Set(o.leading)].map(u=>{var p;let f=i.find(({at:A})=>A===u),{spin:m,side:h="N"}=(p=n.find(({step:A})=>A===(f==null?void 0:f.step)))!=null?p:{};return l`<${ne} ...${{board:e,hex:u}}
        >${Pt("lead")}<g class="sign" transform="translate(-30 -32) scale(1.15)"
          ><circle r="16" /><path
            d=${ln(m==="cw"||m==="ccw"?m:"arrow")}
            transform="rotate(${_t(h)})" /></g
      ><//>`});let a=(c=i.find(({at:u,step:f})=>s?f===s.step:u===o.origin))==null?void 0:c.move;return!a||r?null:l`
    <${ne} board=${e} hex=${a.to}>${Pt("opened")}<//>
    <${Ie} board=${e} ...${a} look="opened" />
    <${Yn} ...${{board:e,game:t,way:a}} />
  `}function Lf({board:e,game:t,hex:n,why:o}){var m;let{way:s,crossing:r,ropes:i,fish:a}=typeof o=="object"?o.args:bA,[c,u]=((m=r==null?void 0:r.split(" "))!=null?m:[n,n]).map(h=>R(e,h)),f=ln("close");return l`
    ${s&&l`<${Ie} board=${e} path=${s.split(" ")} to=${n} look="barred" />`}
    ${s&&l`<${Yn} ...${{board:e,game:t}} way=${{to:n,cost:{rope:i,fish:a}}} lacking />`}
    <g class="missed" transform=${X({x:(c.x+u.x)/2,y:(c.y+u.y)/2})}>
      <circle r="14" /><path d=${f} transform="scale(0.8)" />
    </g>
  `}var bA={};var Tf={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},kA={n:1,p:-1};function Df(e,t,n,o){var a;if(o in Tf){let[c,u]=Tf[o],f=String.fromCharCode(n.charCodeAt(0)+c)+(Number(n.slice(1))+u);return e.includes(f)?f:n}let s=kA[o];if(!s)return;let r=s>0?e:[...e].reverse(),i=r.indexOf(n)+1;return(a=[...r.slice(i),...r.slice(0,i)].find(c=>t.has(c)))!=null?a:n}var MA=Wt(50);function Nf({board:e,view:t,game:n,latest:o,choices:s,picker:r,camera:i,own:a,children:c}){let{selection:u,preview:f,look:m,why:h}=r,p=Object.keys(e.hexes),[A,$]=w(p[Math.floor(p.length/2)]),g=D(null),y=m?{choices:r.ways,selection:{origin:m.at,target:m.target,turned:0}}:{choices:s,selection:u},v=Qu(y.choices,y.selection),M=zt(y.choices,y.selection),{carried:b,piece:I,handlers:K}=Bf(e,i.sight,t.revision,r),[j,q]=SA(),Y=i.sight.width/i.sight.height,Q=Math.floor(Math.min(q.width,q.height*Y));function E(N){var J;if(N.ctrlKey||N.metaKey||N.altKey)return;let S=Df(p,v,A,er(N));if(S)((J=g.current)==null?void 0:J.querySelector(`[data-hex="${S}"]`)).focus(),i.look(R(e,S)),r.onPoint(S);else if(N.key==="Enter"||N.key===" ")r.onTap(A);else return;N.preventDefault()}let T=({pointerType:N,target:S})=>N==="mouse"&&!b&&r.onPoint(S.dataset.hex);function H(){var J,wt;let N=b&&(!r.walking||(f==null?void 0:f.kind)==="drift")&&n.floes[b];if(N)return l`<${Tt} board=${e} id=${N.id} degrees=${N.turned*60} />`;let S=`#${he(t,(wt=(J=n.decision)==null?void 0:J.seat)!=null?wt:0)}`;return b&&l`<use href=${S} transform="translate(0 -30) scale(1.7)" />`}return l`
    <div ref=${j} class="board-area" style=${{"--shape":Y}}>
      <div
        class=${G({board:!0,looking:m})}
        style=${{width:`${Q}px`,height:`${Math.round(Q/Y)}px`,"--legible":Wl(i.sight,Q)}}
        data-own=${a}
        ...${i.handlers}
      >
        <${Gn}
          ...${{board:e,game:n,latest:o}}
          colours=${t.colours}
          deciding=${s.length>0}
          figures=${t.figures}
          sight=${i.sight}
        >
          <${ef}
            ...${{board:e,game:n,preview:f,...y}}
            walking=${r.walking}
            barred=${r.barred}
          />
          ${u.missed&&l`<${Lf} ...${{board:e,game:n,why:h}} hex=${u.missed} />`}
          ${c}
          ${!m&&!u.missed&&l`<${Of} ...${{board:e,game:n,choices:s,picker:r}} />`}
        <//>
        <svg
          ref=${g}
          viewBox=${Oo(i.sight)}
          role="group"
          aria-label=${d("board.label")}
          ...${{onKeyDown:E,onPointerOver:T,...K}}
          onPointerLeave=${()=>r.onPoint()}
        >
          ${p.map(N=>l`
              <polygon
                key=${N}
                class=${G({hex:!0,marked:v.has(N)})}
                data-hex=${N}
                points=${MA}
                transform=${X(R(e,N))}
                role="button"
                tabindex=${N===A?0:-1}
                aria-label=${sl(e,n,t.seats,N,M.filter(({to:S})=>S===N),!!m)}
                onFocus=${()=>$(N)}
                onClick=${S=>r.onTap(N,S)}
              />
            `)}
          <g ref=${I} class="carried">${H()}</g>
        </svg>
      </div>
    </div>
  `}function SA(){let e=D(null),[t,n]=w({width:0,height:0});return dt(()=>{let o=e.current,s=()=>n(o.getBoundingClientRect()),r=new ResizeObserver(s);return s(),r.observe(o),()=>r.disconnect()},[]),[e,t]}function Rf(e,t,n){let[o,s]=w(void 0),r=n&&`${n.at} ${n.seat}`;return k(()=>{var c;if(!n||!r)return s(void 0);let i=!0,a=n.seat===void 0?"drift":"move";return(c=e.look)==null||c.call(e,n.at,n.seat).then(u=>{i&&u.type==="sight"&&s({key:r,ways:u.ways.filter(({kind:f})=>f===a)})}),()=>{i=!1}},[r,r&&t]),(o==null?void 0:o.key)===r?o==null?void 0:o.ways:void 0}function zf(e,t,n){let[o,s]=w({revision:-1,leads:[]}),r=o.revision===t;return k(()=>{var a;if(!n||r)return;let i=!0;return(a=e.scout)==null||a.call(e).then(c=>{i&&c.type==="leads"&&s({revision:t,leads:c.leads})}),()=>{i=!1}},[t,n]),n&&r?o.leads:void 0}function Pf({board:e,view:{revision:t},role:n},o,s,r){var Qt,ce,le,Kt,Yt;let i=s.length>0,a=(ce=i?(Qt=o.decision)==null?void 0:Qt.seat:n.seats[0])!=null?ce:0,c=i&&((le=o.decision)==null?void 0:le.kind)==="turn",u=c&&!o.explorer_done&&!r.guided?o.explorers[a].filter(B=>e.hexes[B].kind!=="camp"):[],f={revision:t,selection:qu(o,u)},[m,h]=w({...f,revision:-1}),p=m.revision===t&&i?m:f,{origin:A,half:$}=p.selection,g=s.filter(({kind:B})=>B==="rotate").map(({at:B})=>B),y=g.length>0&&!s.some(qs),v=g.includes(A)&&$!=="explorer",M=zf(r,t,y||v),b=y?M==null?void 0:M.map(({at:B})=>B):void 0,I={...p.selection,leading:b},[K,j]=w(void 0),q=K&&EA(o,K)?K:void 0;dt(()=>j(void 0),[i]),dt(()=>{q||j(void 0)},[q]);let Y=Rf(r,o,q),Q=Y!=null?Y:[],E=q&&{...q,target:(Kt=Q.find(({to:B})=>B===q.target))==null?void 0:Kt.to},T=B=>(j(void 0),h({...f,selection:B})),H=B=>B!==p.preview&&h({...p,preview:B});function N(B){r.pending||(h({...p,preview:void 0,sent:B}),r.play(B.step))}async function S(B,lt){let mt=await r.explain(B.origin,lt);h(xt=>xt.selection===B?{...xt,why:mt}:xt)}let J=(B,lt)=>r.look&&Ku(o,B,a,lt),wt=D(!1);function Be(B,lt){if(wt.current&&lt&&tc(lt))return;if(wt.current=!1,B===(E==null?void 0:E.at))return T(I),j(J(B,E));let mt=B!==(E==null?void 0:E.target)&&Q.some(({to:Xt})=>Xt===B);if(E&&mt&&!u.includes(B))return j({...E,target:B});if(!i)return j(J(B));if(E&&!J(B))return T(I);let{play:xt,selection:Et}=Bi(s,I,B);if(E&&(xt||Et.target!==I.target))return j(void 0);if(wt.current=!!xt,xt)return N(xt);let Ut=c&&!A,oe=Et.missed&&(Ut||B===I.missed)&&J(B),ue=B===A&&!Et.origin?J(B,{seat:a}):void 0,Ct=oe||(ue==null?void 0:ue.seat)!==void 0&&ue,ot=Ct?Ge(Et):Et;T(ot),Ct&&j(Ct),Et.missed&&(!Ct||Ut&&Ct.seat===void 0)&&S(ot,B)}return{selection:I,look:E,ways:Q,peering:!!(E&&!Y),why:p.why,barred:typeof p.why=="object"?(Yt=p.why.args.way)==null?void 0:Yt.split(" "):void 0,preview:r.pending&&p.sent||p.preview,stuck:y,leads:M,walking:E?E.seat!==void 0:$!=="floe"&&(u.includes(A!=null?A:"")||zt(s,I).some(({kind:B})=>B!=="drift")),onSelect:T,onPreview:H,onPlay:N,onTap:Be,onCancel:()=>T(Ge(I)),onPoint(B,lt){let mt=lt?{...I,half:void 0}:I,xt=E||I.target?[]:zt(s,mt);H(xt.find(({to:Et,path:Ut})=>Ut&&Et===B))},canLift:B=>u.includes(B)||s.some(({at:lt,to:mt})=>mt&&lt===B),onLift:B=>T(Qs(s,I,B)),onDrop(B,lt){let mt=Qs(s,I,B),{play:xt,selection:Et}=Bi(s,{...mt,half:void 0},lt);if(xt)return N(xt);let Ut={...mt,half:mt.half&&"explorer"},oe=Et.target?{...Ut,target:lt}:{...Ut,missed:lt};T(oe),oe.missed&&S(oe,lt)}}}var EA=(e,{at:t,seat:n})=>n===void 0?t in e.floes:e.explorers[n].includes(t);function Uf({board:e,team:t,colour:n}){let o=Object.keys(e.hexes).filter(i=>e.hexes[i].kind==="camp"),s=[...new Set(t)].filter(i=>!o.includes(i));function r(i,a){let{x:c,y:u}=R(e,i);return l`<path
      class="pointer"
      d="M-16 0 0-15v8h16V7H0v8z"
      transform=${X({x:c+a*Mt*.72,y:u})}
    />`}return l`<g class="goal colour-${n}">
    ${[...s,...o].map(i=>l`<${ne} ...${{board:e,hex:i}}>${Pt("own")}<//>`)}
    ${s.map(i=>r(i,-1))} ${o.map(i=>r(i,1))}
  </g>`}var Ff={x:-33,y:-45,width:66,height:90,rx:8},jf=()=>l`<g class="bag">
    <path
      d="M-24-18C-50 6-52 44-22 45h44C52 44 50 6 24-18l12-17q-10 6-18 1-9 6-18 1-9 5-18-1-8 5-18-1z"
    />
    <path class="fold" d="M-14-12q-9 10-11 22M15-12q8 9 10 19" />
    <path class="cord" d="M-25-18q25 8 50 0m0 0q13 4 12 19" />
    <use href="#floe" y="19" />
  </g>`,Wf=()=>l`<g class="playing-card back">
    <rect ...${Ff} />
    <path d="M0-20v40M-17-10l34 20M-17 10l34-20M-6-17l6 5 6-5M-6 17l6-5 6 5M-25-37h50v74h-50z" />
  </g>`,Hf=({card:{items:e,island:t}})=>l`<g class="playing-card">
    <rect ...${Ff} />
    ${t&&l`<path class="isle" d="M-26 38l9-13 10 3 9-9 13 9 5-2 6 12z" />`}
    <${Se} items=${e} alone=${!e.bear} />
  </g>`;function Gf({board:e,drawn:{id:t,card:n},turned:o}){let{items:s}=e.cards[n],r=d("action.in_hand",{floe:Co(e,{id:t,turned:o}),items:Gt(s)});return l`
    <svg key=${t} class="in-hand" viewBox="-50 -50 182 100" role="img" aria-label=${r}>
      <g class="pulled"><${Tt} board=${e} id=${t} degrees=${o*60} /></g>
      <${jf} />
      <g transform="translate(93 0) rotate(5)">
        <${Wf} />
        <${Hf} card=${e.cards[n]} />
      </g>
    </svg>
  `}var CA=3;function or({table:{view:e},game:t},n,o){let[s,r]=IA(t,n,o);return d(`button.${s}`,{names:ut(r.map(i=>C(e.seats[i])))})}function qf(e,t){let{kind:n,at:o,to:s,side:r,spin:i,cost:a={},gain:c={}}=e,[u,f]=[Gt(a),Gt(c)],m=i!=null?i:r&&!s?"off":void 0,h=d(m?`action.${n}.${m}`:`action.${n}`,{at:o,to:s});return ut([!h.toLowerCase().includes(t.toLowerCase())&&t,h,r&&!s&&d(`side.${r}`),u&&d("action.pays",{items:u}),f&&d("action.gets",{items:f})].flatMap(p=>p||[]))}function Ki({explorers:e,decision:t},{kind:n,to:o=""}){let s=e.flatMap((i,a)=>i.includes(o)?a:[]),r=s.filter(i=>i!==(t==null?void 0:t.seat));return n!=="divert"?[]:r.length>0?r:s}function IA(e,t,n){var m,h;let{kind:o,at:s="",to:r,spin:i,cost:a={},gain:c={}}=t,u=(h=(m=e.decision)==null?void 0:m.seat)!=null?h:0,f=n.length>CA?".brief":"";switch(o){case"divert":{let p=Ki(e,t);return p.length>0?[p[0]===u?"divert.self":"divert.at",p]:[`divert.${r?r in e.floes?"floe":"island":"off"}${f}`,[]]}case"drift":{let p=e.explorers[u].includes(s)?"ride":"drift",A=!f&&ie(t)==="onward";return[r?A?`${p}.west`:p:"drift.off",[]]}case"move":case"flee":{let p=n.filter($=>$.kind===o).length===1,A=a.rope&&a.fish?"both":a.rope?"rope":"fish";return[p?o:`${o}.${A}${f}`,[]]}case"rotate":return[`rotate.${i}${f}`,[]];case"take":return[`take.${Object.keys(c)[0]}`,[]];case"draw":return[`draw${f}`,[]];default:return[o,[]]}}var BA=["move","take","fish"],OA=3;function Qf({table:e,game:t,choices:n,picker:o,onUndo:s,children:r}){var Y,Q;let{board:i,view:a}=e,{selection:c,look:u,leads:f=[]}=o,m=(Y=t.decision)==null?void 0:Y.drawn,h=u||!m&&(c.target||c.origin&&!c.fixed),p=!t.explorer_done&&n.some(({kind:E})=>BA.includes(E)),A=He(n,c).sort((E,T)=>+(T.spin==="ccw")-+(E.spin==="ccw")),$=A.length>OA,g=(Q=f.find(({at:E})=>E===c.origin))==null?void 0:Q.step;function y(E){let{step:T,kind:H,airlift:N,path:S,spin:J}=E,[wt,Be]=[`${a.revision} ${T}`,()=>o.onPlay(E)],Qt=or({table:e,game:t},E,A),ce=l`<${LA} ...${{table:e,game:t,choice:E,crowded:$}} /><span class="word"
        >${Qt}</span
      >`;if(H==="end"&&p)return l`<${Me}
        key=${wt}
        step=${T}
        label=${ce}
        question=${d("action.end.early")}
        onConfirm=${Be}
      />`;let le=!N&&(c.target||T===g||H==="take"&&t.explorer_done||n.length===1),Kt=S||J,Yt=()=>Kt&&o.onPreview(E),B=()=>Kt&&o.onPreview(),lt=f.some(mt=>mt.step===T);return l`
      <button
        key=${wt}
        class=${G({primary:le,grave:N,leading:lt,chase:H==="divert"})}
        data-step=${T}
        aria-label=${qf(E,Qt)}
        title=${lt?d("button.leading"):void 0}
        onClick=${Be}
        onPointerEnter=${Yt}
        onPointerLeave=${B}
        onFocus=${Yt}
        onBlur=${B}
      >
        ${ce}
      </button>
    `}let v=(E,T)=>l`<${$t}
      class="square"
      glyph=${E}
      label=${d(`action.turn.${E}`)}
      onClick=${()=>o.onSelect(Po(c,T))}
    />`,M=c.half==="floe"?"explorer":"floe",b=c.half&&!c.target&&l`<button
      key="half"
      class="other-half"
      data-half=${M}
      onClick=${()=>o.onSelect(Oi(c))}
    >
      ${M==="floe"?l`<${At} name="floe" />`:l`<${st} of=${a} seat=${t.turn} />`}
      <span class="word">${d(`button.half.${M}`)}</span>
    </button>`,[I,K,j]=h?["close","action.cancel",o.onCancel]:["undo","action.undo",s],q=m&&l`<${Gf} ...${{board:i,drawn:m}} turned=${c.turned} />`;return n.length===0&&r?l`<div class="controls idle">${r}</div>`:!m&&!j&&n.length===0?null:l`
    <div class="controls">
      ${q}${m&&n.length>0&&[v("ccw",-1),v("cw",1)]}
      ${A.map(y)}${b}
      ${j?l`<button key=${K} class="plain way-back" onClick=${j}>
              <${F} name=${I} /><span class="word">${d(K)}</span>
            </button>`:!m&&l`<span class="way-back" />`}
    </div>
  `}function LA({table:{board:e,view:t},game:n,choice:o,crowded:s}){let{kind:r,at:i="",side:a,spin:c,turned:u=0,cost:f={},gain:m={},airlift:h,exposed:p}=o,[A,$]=[f,m].map(b=>Object.keys(b).length>0),g=Ki(n,o),y=()=>l`<svg class="icon" viewBox="-50 -50 100 100">
      <${Tt} board=${e} id=${n.floes[i].id} degrees=${u*60} />
    </svg>`,v=c!=null?c:a?"arrow":!A&&!$&&"done",M=A&&!(s&&($||r==="divert"));return l`
    <span class="face" aria-hidden="true">
      ${(h||p)&&l`<${F} name="warning" />`}
      ${r==="draw"?l`<${At} name="floe" />`:v&&l`<${F} name=${v} turned=${a?_t(a):0} />`}
      ${c&&y()}
      ${g.map(b=>l`<${st} of=${t} seat=${b} />`)}
      ${M&&l`<span class="due">−<${yi} counts=${f} /></span>`}
      ${$&&l`<span>+<${yi} counts=${m} /></span>`}
    </span>
  `}var Zn=e=>document.querySelector(e),Kf=()=>{var e;return(e=Zn('.hex[tabindex="0"]'))==null?void 0:e.focus()};function Yf({selection:e,onSelect:t,onCancel:n},o){let s=D(!1),r=D(null);dt(()=>{var u;let i=document.activeElement===document.body&&!((u=r.current)!=null&&u.isConnected);s.current&&i&&Kf();function a(f){var p;if(s.current=!0,f.target instanceof Element&&f.target.closest("input")||Zn("dialog")||f.ctrlKey||f.metaKey||f.altKey)return;let h={Escape:n,r:()=>Zn(".in-hand")&&t(Po(e,f.shiftKey?-1:1)),u:o,e:()=>{var A;return(A=Zn('[data-step="end"]'))==null?void 0:A.click()},a:()=>{var A,$;return($=(A=Zn(".controls .primary, .extras .primary"))!=null?A:Zn(".controls button, .offer button, .extras button, .extras a"))==null?void 0:$.focus()},b:Kf};(p=h[er(f)])==null||p.call(h)}let c=[["focusin",()=>r.current=document.activeElement],["keydown",a],["pointerdown",()=>s.current=!1]];return c.forEach(([f,m])=>addEventListener(f,m,!0)),()=>c.forEach(([f,m])=>removeEventListener(f,m,!0))})}function Xf({game:e,picker:{selection:t,walking:n,look:o}}){let s=!o&&t.origin&&(n?"explorer":"floe");return l`<ul class="halves">
    ${Object.entries({floe:e.floe_done,explorer:e.explorer_done}).map(([r,i])=>l`<li class=${G({done:i,"in-use":r===s&&!i})} data-half=${r}>
          <span class="tick-box">${i&&l`<${F} name="done" />`}</span>
          <span aria-hidden="true">${d(`half.${r}`)}</span>
          <span class="unseen">${d(`half.${r}.${i?"done":"open"}`)}</span>
        </li>`)}
  </ul>`}function Vf(e){var a;let{game:t,choices:n,picker:o}=e,{selection:s}=o,r=(a=t.decision)==null?void 0:a.kind;if(s.target){if(r==="place")return d("advice.turn_floe");let c=He(n,s);return c.length===1?d("advice.confirm"):d(ye(c,"divert")?"advice.bear.either":"advice.prices")}return r==="bear"&&ye(n,"divert")!==ye(n,"flee")?d(ye(n,"flee")?"advice.bear.flee":"advice.bear.divert"):r!=="turn"?d(`advice.${r}`):(s.origin?o.walking?[TA(zt(n,s))]:DA(e):NA(e)).map(c=>d(c)).join(" ")}function Zf(e){let{selection:t,preview:n}=e.picker,o=t.target?He(e.choices,t):[];if(o.length<2)return ti(n!=null?n:o[0]);let s=o.filter(({airlift:a,exposed:c})=>a||c);if(s.length===0)return ti(n);let r=s.find(({airlift:a})=>a),i=s.filter(({airlift:a})=>!!a==!!r).map(a=>d("warning.label",{label:or(e,a,o)})).join(d("look.or"));return d(r?"warning.airlift.named":"warning.exposed.named",{labels:i})}var ye=(e,...t)=>e.some(({kind:n})=>t.includes(n));function TA(e){return e.length===0?"prompt.stranded":e.every(t=>ie(t)==="back")?"prompt.reach.back":"prompt.reach"}function DA({choices:e,picker:{selection:t,leads:n=[]}}){let o=He(e,t),s=ye(o,"drift","recycle");if(!ye(o,"rotate"))return[s?"prompt.drift":"prompt.take"];let r=n.find(({at:i})=>i===t.origin);return r?[r.move?"prompt.lead":"prompt.lead.ride"]:[s?"prompt.steer":"prompt.steer.blocked"]}function NA({game:e,choices:t,picker:{stuck:n,leads:o}}){let s=t.filter(({kind:i})=>i==="move");if(ye(t,"end"))return t.length===1?["advice.end"]:s.length===0?["advice.last"]:[s.some(a=>ie(a)==="onward")?"advice.explorer_left":"prompt.no_way_west"];let r=e.explorer_done&&ye(t,"take")?["prompt.take_first"]:[];return n&&(o!=null&&o.length)?[...r,e.explorer_done?"prompt.leads.later":"prompt.leads"]:n&&o&&!e.explorer_done?["prompt.leads.none"]:ye(t,"rotate","drift")?s.length>0?["advice.both.no_draw"]:[...r,ye(t,"draw","recycle")?"advice.floe_left":"advice.floe_left.no_draw"]:[...r,s.length?"prompt.draw.or":"prompt.draw"]}var RA=700;function Jf({pending:e,words:t,headline:n,remark:o,tip:s,newcomer:r,compact:i,...a}){var Q,E,T,H,N;let{table:c,game:u,choices:f,picker:m}=a,{why:h,look:p}=m,{view:A,role:$}=c,g=(T=(Q=u.decision)==null?void 0:Q.seat)!=null?T:(E=A.result)==null?void 0:E.winner,[y,v]=t!=null?t:UA(a),M=t||(H=u.decision)!=null&&H.at?y:n!=null?n:y,b=(typeof h=="object"?pt(h):h)||Zf(a),I=zA(e),K=!i&&f.length>0&&((N=u.decision)==null?void 0:N.kind)==="turn",j=$.seats.map(S=>A.seats[S].out);function q(){if(I)return l`<span class="caution pending">${d("prompt.pending")}</span>`;if(b)return[t&&!p&&`${v} `,l`<span class="caution">${b}</span>`];if(p)return PA(a,p);if(!t&&!A.result&&j.length>0&&j.every(Boolean))return d(`prompt.out.${j[0]}`);if(r===void 0||o&&f.length>0)return o||v;let S=d(`colour.${A.colours[r]}`);return d(g===r?"prompt.goal":"prompt.goal.waiting",{colour:S})}let Y=I?l`<${F} name="clock" />`:g===void 0?l`<${At} name="floe" />`:l`<${st} of=${A} seat=${g} />`;return l`
    <div class=${G({prompt:!0,acting:K})}>
      ${Y}${K&&l`<${Xf} ...${{game:u,picker:m}} />`}
      <div role="status">
        <strong>${M}</strong>${" "}<span class="sequel">${q()}</span>
        ${s&&!b&&!I&&l`${" "}<span class="tip"><${F} name="bulb" />${d(`tip.${s}`)}</span>`}
      </div>
    </div>
  `}function zA(e){let[t,n]=w(!1);return k(()=>{if(!e)return n(!1);let o=setTimeout(()=>n(!0),RA);return()=>clearTimeout(o)},[e]),e&&t}function PA({table:{board:e,view:t,role:n},picker:{ways:o,peering:s}},{at:r,seat:i,target:a}){if(s)return"";let c=o.filter(({kind:p})=>p==="move"),u=c.filter(({to:p})=>p===a).map(({cost:p={}})=>Gt(p));if(u.length>0){let p=u.join(d("look.or"));return d(p?"look.way":"look.way.free",{at:r,to:a,cost:p})}if(i===void 0){let p=o.filter(({side:A})=>A).map(({to:A})=>A!=null?A:d("look.off"));return p.length?d("look.floe",{at:r,to:p.join(d("look.or"))}):d("look.stuck",{at:r})}let m=n.seats.length===1&&n.seats[0]===i?d("look.yours"):d("look.theirs",{name:C(t.seats[i])});if(e.hexes[r].kind==="camp")return d("look.home",{who:m});let h=new Set(c.map(({to:p})=>p)).size;return h?d("look.reach",{who:m,count:h}):d("look.stranded",{who:m})}function UA(e){let{table:{view:t,role:n},game:o,choices:s}=e,{decision:r}=o;if(!r)return Un(t);let i=C(t.seats[r.seat]);if(!n.seats.includes(r.seat)||t.seats[r.seat].out){let c=(o.turn+1)%t.seats.length,u=!o.setup&&n.seats.includes(c)&&!t.seats[c].out,f=d(`prompt.theirs.${r.kind}`,{name:i,at:r.at});return[u?`${f} ${d("prompt.next")}`:f,d("prompt.think")]}let a=r.at?"prompt.bear":"prompt.ours";return[d(n.seats.length>1?`${a}.named`:a,{name:i,at:r.at}),s.length?Vf(e):""]}function td(e,t){var p,A,$,g;let{table:n,choices:o,picker:s}=e,{origin:r,target:i,missed:a}=s.selection,u=[o.length>0&&n.view.revision,r,i,a,(p=s.look)==null?void 0:p.at,(A=s.look)==null?void 0:A.target].join(),f=D({});if(!t||i||a||s.why)return;if(f.current.moment!==u&&(f.current={}),f.current.tip)return f.current.tip;let m=(g=($=O("tips"))==null?void 0:$.split(" "))!=null?g:[],h=FA(e).find(y=>!m.includes(y));return h&&W("tips",[...m,h].join(" ")),f.current={moment:u,tip:h},h}function FA({table:{board:e,view:t},game:n,choices:o,picker:s}){var u,f,m,h;let{kind:r,drawn:i}=o.length>0&&n.decision||{},a=(f=(u=s.look)==null?void 0:u.at)!=null?f:r==="turn"&&s.selection.origin;if(a){let p=s.look?s.ways:zt(o,s.selection);return((h=e.floes[(m=n.floes[a])==null?void 0:m.id])==null?void 0:h.length)>0||p.some(({cost:$})=>$==null?void 0:$.rope)?["jagged"]:[]}if(i)return Object.entries(e.cards[i.card].items).filter(([A,$])=>{var g;return $>((g=i.items[A])!=null?g:0)}).map(([A])=>`no_${A}`);if(r!=="turn")return[];let c=Object.values(n.items).some(({bear:p})=>p);return[...n.supply.fish?[]:["no_fish"],...c?[t.options.rules===1?"bear.free":"bear"]:[]]}var jA=({x:e,y:t,width:n,height:o})=>({x:e+n/2,y:t+o/2});function ed({table:e,game:t,latest:n,choices:o,player:s,now:r,top:i,waiting:a=o.length>0,underWay:c=o.length>0,newcomer:u,advised:f,words:m,headline:h,remark:p,offers:A,guide:$,row:g,extras:y,marks:v,children:M}){var Et,Ut,oe,ue;let{board:b,view:I}=e,K=Pf(e,t,o,s),{selection:j,look:q}=K;k(()=>{var Ct;(f==null?void 0:f.kind)==="place"&&K.onSelect({...Ge(j),target:f.to,turned:(Ct=f.turned)!=null?Ct:0})},[f]);let Y=Cf(Ft(()=>ht(b),[b])),{kind:Q,at:E}=(Et=t.decision)!=null?Et:{};k(()=>{Q==="bear"&&E?Y.look(R(b,E)):Q!=="turn"&&o.length>0&&Y.showAll()},[Q,E,o.length>0]);let T=(Ut=t.explorers[e.role.seats[0]])!=null?Ut:[],H=(oe=q==null?void 0:q.at)!=null?oe:j.origin,N=H!=null?H:T.find(Ct=>b.hexes[Ct].kind!=="camp"),S=l`<${$t}
    glyph=${Y.close?"shrink":"magnify"}
    label=${d(Y.close?"board.shrink":"board.magnify")}
    onClick=${()=>Y.toggle(N?R(b,N):jA(Y.sight))}
  />`,J=o.length===1&&o[0].kind==="end"&&!s.undo,wt=D(-1);k(()=>{!J||s.pending||wt.current===I.revision||(wt.current=I.revision,K.onPlay(o[0]))},[J,s.pending,I.revision]),Yf(K,s.undo);let Be=((ue=t.decision)==null?void 0:ue.seat)===u&&(Q!=="turn"||t.floe_done||t.explorer_done),Qt=H||Be||t.setup||f?void 0:u,ce=Qt!==void 0&&l`<${Uf} board=${b} team=${t.explorers[Qt]} colour=${I.colours[Qt]} />`,le={table:e,game:t,choices:o,picker:K},Kt=!!(j.target||j.origin&&!j.fixed),Yt=p||!Kt&&($==null?void 0:$.invitation),B=!!q||!Yt&&(!$||Kt),lt=td(le,!!s.look&&!ce&&!f&&B),{seats:mt}=e.role,xt=mt.length===1?mt[0]:mt.find(Ct=>{var ot;return Ct===((ot=t.decision)==null?void 0:ot.seat)});return l`
    <main class="match" data-revision=${I.revision} aria-busy=${s.pending}>
      <div class=${G({"one-screen":!0,"under-way":c,guided:$})}>
        ${i(S)}
        <${pu} ...${{table:e,game:t,now:r}} />
        <${Nf} ...${{board:b,view:I,game:t,latest:n,choices:o,picker:K,camera:Y,own:xt}}>
          ${ce}${v({...j,origin:H})}
        <//>
        <section class=${G({decision:!0,ours:a})}>
          <${Jf}
            ...${{...le,words:m,headline:h,tip:lt}}
            remark=${Yt}
            compact=${!!($!=null&&$.cards)&&!Kt}
            newcomer=${Qt}
            pending=${s.pending}
          />
          ${A}${!Kt&&($==null?void 0:$.cards)}
          <${Qf} ...${le} onUndo=${s.undo}>${g}<//>
        </section>
      </div>
      <div class="extras">${y}</div>
      <${Fs} board=${b} game=${t} />
      ${M}
    </main>
  `}function nd({client:e,table:t,game:n,watching:o,rewind:s,advice:r}){let{view:i}=t,{past:a,count:c}=s,u=Fu(e,t),f=e.may("branch")&&l`<${WA} ...${{client:e,table:t,count:c}} />`;return a?l`<div class="actions">
      ${f}
      ${a.game.decision&&e.may("advise")&&l`<${Zs} label=${d("study.ask")} ...${{table:t,game:n,advice:r}} />`}
    </div>`:i.result&&[i.result.reason==="unfinished"&&l`<div class="actions">${f}</div>`,l`<${Gu} ...${{client:e,table:t,watching:o,review:u,rewind:s}} />`]}function WA({client:e,table:{view:t,role:n},count:o}){let[[s,r],[i,a]]=[w(!1),jt()];if(!s)return ct("study.branch",()=>r(!0));let c=u=>{let m=n.seats.includes(u)&&!e.identity.me&&t.seats[u].name||Ms(Ot());a(()=>e.make({type:"branch",table:t.code,step_count:o,name:m,seat:u}))};return l`
    <span class="asking" role="group" aria-label=${d("study.branch.as")}>
      <span>${d("study.branch.as")}</span>
      ${t.seats.map((u,f)=>l`<button disabled=${i||!e.connected} onClick=${()=>c(f)}>
            <${st} of=${t} seat=${f} /><bdi>${C(u)}</bdi>
          </button>`)}
      ${ct("action.cancel",()=>r(!1))}
    </span>
  `}function od({client:e,table:t,game:n,watching:o,top:s}){var Ut,oe,ue,Ct;let{board:r,view:i,role:a,steps:c}=t,u=kf(e,t),{past:f}=u,m=xf(e,t),h=!!(m&&Fi(m).some(({start:ot})=>ot===(f==null?void 0:f.step_count))),p=gf(e,t,(Ut=f==null?void 0:f.step_count)!=null?Ut:i.step_count,h&&!!e.may("advise")),[[A,$],[g,y]]=[w(""),Cs(t)],[v,M]=w(!1),b=a.seats.find(ot=>{var Xt;return ot===((Xt=n.decision)==null?void 0:Xt.seat)}),I=ni(c,b!=null?b:a.seats[0]);k(()=>{b!==void 0&&HA()},[b]),af(!i.result);let K={pending:e.state.pending,play:ot=>e.decide(i,ot),undo:!f&&a.seats.includes((oe=i.may_undo)!=null?oe:-1)?()=>e.decide(i):void 0,async explain(ot,Xt){let jo=await e.query({type:"explain",table:i.code,at:ot,to:Xt});return jo.type==="refused"?jo:""},look:(ot,Xt)=>e.query({type:"look",table:i.code,at:ot,seat:Xt,step_count:f==null?void 0:f.step_count}),scout:()=>e.query({type:"scout",table:i.code})},j=(ue=f==null?void 0:f.step_count)!=null?ue:c.length,q=f?c.slice(Math.max(j-1,0),j):t.latest,Y=q.filter($e).slice(-3).map(ot=>`${mn(i,ot,j)} ${Pn(ot)}`);function Q({origin:ot,target:Xt}){var ea;if(p.line.length>0)return l`<${nf} board=${r} game=${(ea=f==null?void 0:f.game)!=null?ea:n} line=${p.line} />`;let jo=i.result?[]:c.slice(Math.max(I,dn(i,c))),Bd=ot||Xt?[]:f?q:jo;return l`<${of} board=${r} colours=${i.colours} steps=${Bd} />`}let E=i.result||I===c.length?0:I,T=a.seats.length>0&&!i.result,H=m&&!T&&l`<${vf} ...${{view:i,analysis:m}} count=${u.count} />`,N=[(!T||!u.live)&&l`<${Mf} ...${{rewind:u,from:E}} total=${i.step_count} />`,f&&H,l`<${nd}
      ...${{client:e,table:t,watching:o,rewind:u,advice:p}}
      game=${(Ct=f==null?void 0:f.game)!=null?Ct:n}
    />`,!f&&H],S=f&&d("rewind.showing",{count:f.step_count,total:i.step_count}),J=Mn(t).length>0,wt=!f&&J&&e.may("advise"),Be=wt&&Mn(t).length>1&&l`<${$t} glyph="bulb" label=${d("study.hint")} onClick=${p.ask} />`;function Qt(){return f||i.result?null:T?b===void 0?rl(i,c,Math.max(I,ni(c))):wt&&p.asked&&l`<${Zs} ...${{table:t,game:n,advice:p}} />`:l`<${_i} table=${t} bare /><span class="otherwise"
          >${d("prompt.watching")} ${d("prompt.think")}</span
        >`}function ce(){return f?l`<button class="primary" onClick=${()=>u.go(1/0)}>
        ${d(i.result?"rewind.end":"rewind.live")}
      </button>`:i.result?l`<${Hu} ...${{client:e,table:t,watching:o}} />`:!T&&l`<${Ri} ...${{client:e,table:t}} />`}let le=!i.result&&l`<${Us} ...${{client:e,table:t,watching:o}} />`,Kt=f?{game:f.game,choices:[],table:{...t,view:qA(i,f.step_count)},words:J?[d("rewind.ours"),S]:[S,Y.join(" ")]}:{game:n,choices:Mn(t),advised:p.line[0],newcomer:T?GA(t,b):void 0},Yt=(ot,Xt)=>(u.go(ot,Xt),scrollTo(0,0)),B=l`<${bf}
    ...${{table:t,seen:I}}
    shown=${u.count}
    onPick=${Yt}
  />`,lt=l`<button class="plain" onClick=${()=>Yt(E,!0)}>
    <${F} name="play" />${d("rewind.play")}
  </button>`,mt=l`<${Is} ...${{client:e,table:t,onSeen:y}} />`,xt={moves:{title:d("table.moves"),content:[T&&lt,B]},chat:{title:d("chat.title"),content:!v&&mt,unread:g},...m&&{study:{title:d("study.title"),content:l`<${_f}
          ...${{view:i,analysis:m}}
          count=${u.count}
          onStep=${u.go}
          onPick=${Yt}
        />`}}},Et=l`<${ul} unread=${g} onClick=${()=>M(!0)} />`;return l`
    <${ed}
      ...${{table:t,latest:q,player:K,extras:N,waiting:J,offers:le,...Kt}}
      marks=${ot=>[Q(ot),l`<${Mi} ...${{table:t,rewind:u}} />`]}
      remark=${Qt()}
      row=${ce()}
      underWay=${T&&!f}
      top=${ot=>s([Et,Be,ot])}
      now=${()=>e.now()}
    >
      <${mf} panels=${xt} picked=${A} onPick=${$} />
    <//>
    <${$f} ...${{client:e,table:t,rewind:u}} />
    ${v&&l`<${rt} title=${d("chat.title")} onClose=${()=>M(!1)}><div class="panel">${mt}</div><//>`}
    <p class="unseen announcer" aria-live="polite">${f?"":Y.join(" ")}</p>
  `}function HA(){var e,t;df(),(e=navigator.userActivation)!=null&&e.hasBeenActive&&((t=navigator.vibrate)==null||t.call(navigator,[120,80,120]))}function GA({view:e,role:t,steps:n},o=t.seats[0]){let s=n.length===e.step_count&&!e.seats[o].out,r=n.some(i=>i.kind==="end"&&i.seat===o);return s&&!r?o:void 0}function qA(e,t){let n=e.seats.map(o=>{var s;return((s=o.out_at)!=null?s:e.step_count)<t?o:{...o,out:void 0}});return{...e,seats:n}}function sd(e,{name:t,has_pin:n}){let[o,s]=w(null),r=()=>s(null);async function i(a,c){n?s([a,c]):(await e.tell(a)).type!=="refused"&&c()}return[i,o&&l`<${QA} ...${{client:e,name:t,waiting:o,close:r}} />`]}function QA({client:e,name:t,waiting:[n,o],close:s}){let[r,i]=w(null);async function a(c){i(null);let u=await e.query({...n,current_pin:c});if(u.type==="refused")return i(u);s(),o()}return l`<${rt} title=${d("account.confirm.title",{name:t})} onClose=${s}>
    <${fn}
      focused
      label=${d("account.current_pin")}
      action=${d("account.confirm")}
      onPin=${a}
    />
    <p class="caution" role="status">${r&&pt(r)}</p>
    <p class="quiet">${d("account.confirm.forgot")}</p>
  <//>`}function hS({client:e,own:t}){let{token:n,name:o,has_pin:s}=t,[r,i]=w(""),a=Ae(e,{type:"list_devices",token:n},t),c=(a==null?void 0:a.type)==="devices"?a.devices:[],u=()=>i(""),[f,m]=sd(e,t),h=()=>e.identity.leave(t).then(()=>fe("./")),p=()=>f({type:"erase",token:n},h),A=!s&&c.length<2;return l`
    <section class="card">
      <h2>${d("account.title",{name:o})}</h2>
      <div class="actions">
        ${ct("who.title",()=>i("who"))}${ct("account.rename",()=>i("rename"))}
      </div>
      <${YA} ...${{own:t,confirmed:f}} others=${c.length>1} />
      <h3>${d("account.devices")}</h3>
      <ul class="devices">
        ${c.map($=>l`<${XA} key=${$.device} ...${{client:e,own:t,device:$,confirmed:f}} />`)}
      </ul>
      <div class="actions">
        <${Yi} ...${{client:e,token:n}} />
        <${VA} ...${{client:e,own:t}} />
        <${Me}
          label=${d("account.sign_out")}
          question=${d(A?"account.sign_out.stranded":"account.sign_out.sure",{name:o})}
          onConfirm=${h}
        />
        ${Rt("account.erase",p)}
      </div>
    </section>
    ${m}
    ${r==="rename"&&l`<${KA} ...${{client:e,own:t,close:u}} other=${()=>i("other")} />`}
    ${["who","other"].includes(r)&&l`<${$i} ...${{client:e,close:u}} newcomer=${r==="other"} onChosen=${()=>fe("./")} />`}
  `}function KA({client:e,own:{token:t,name:n},close:o,other:s}){async function r(i){let{type:a}=await e.tell({type:"rename_player",token:t,name:i});a==="you"&&o()}return l`<${rt} title=${d("account.rename")} onClose=${o}>
    <p>${d("account.rename.does",{name:n})}</p>
    <${ee}
      label=${d("account.new_name")}
      name=${n}
      action=${d("common.save")}
      onName=${r}
    />
    <button class="plain" onClick=${s}>${d("account.not_me",{name:n})}</button>
  <//>`}function YA({own:{token:e,has_pin:t},confirmed:n,others:o}){let[[s,r],[i,a]]=[w(!1),w(!0)],c=!!t&&o;function u(m){let h=!!m&&c&&i;r(!1),n({type:"set_pin",token:e,pin:m,sign_out_others:h},()=>r(!0))}let f=t?s?"account.pin_saved":"account.has_pin":"account.why_pin";return l`
    <${fn}
      label=${d(t?"account.new_pin":"account.pin")}
      action=${d("common.save")}
      onPin=${u}
    />
    ${c&&l`<label class="tick"><input type="checkbox" checked=${i} onChange=${()=>a(!i)} />${d("account.sign_out_others")}</label>`}
    <div class="actions">
      <span class="quiet" role="status">${d(f)}</span>
      ${t&&Rt("account.drop_pin",()=>u())}
    </div>
  `}function XA({client:e,own:{token:t},device:{device:n,label:o,seen:s,this:r},confirmed:i}){let a=o!=null?o:d("account.unknown_device"),c=s&&d("account.seen",{date:To(s)}),u=()=>i({type:"remove_device",token:t,device:n},()=>e.identity.refresh());return l`<li>
    <span><bdi>${a}</bdi> <small class="quiet">${r?d("account.this"):c}</small></span>
    ${!r&&l`<${Me} label=${d("account.remove")} question=${d("account.remove.sure",{name:a})} onConfirm=${u} />`}
  </li>`}function VA({client:e,own:{token:t}}){var s;let n=(s=e.state.server)==null?void 0:s.named_url;if(!n||location.href.startsWith(n))return null;async function o(){let r=await e.tell({type:"invite",token:t});r.type==="invitation"&&location.assign(`${n}#player=${r.invitation}`)}return l`<button onClick=${o}>
    ${d("account.lasting",{address:new URL(n).hostname})}
  </button>`}function Yi({client:e,token:t,link:n="./"}){let[o,s]=w(""),{server:r}=e.state;async function i(){let a=await e.tell({type:"invite",token:t});a.type==="invitation"&&s(a.invitation)}return[ct(n==="./"?"account.add_device":"menu.move_seat",i),o&&r&&l`<${An}
        label=${d("account.device_link")}
        link=${se(r,`${n}#player=${o}`)}
      />`]}var Xi=(e,t)=>e&&(()=>(t(),e()));function rd(e){let{client:t,table:n,server:o,close:s}=e,{code:r,status:i,seats:a,clocks:c,rated:u,event:f,spectators:m,spectators_muted:h}=n.view,p=D(i);return k(()=>{i!==p.current&&s()},[i]),l`
    <ul class="seats">
      ${a.map(({kind:A},$)=>A!=="empty"&&l`<${ZA} ...${e} seat=${$} />`)}
    </ul>
    ${n.view.game&&l`<${Fs} board=${n.board} game=${n.view.game} />`}
    <p class="quiet">
      ${Es(n.view)}
      ${i==="playing"&&(u!=null&&u.length)&&!f?` ${d("menu.rated")}`:""}
    </p>
    <div class="actions">
      ${Rt("menu.draw",Xi(t.may("offer_draw"),s))}
      ${ct(c!=null&&c.paused?"menu.resume":"menu.pause",t.may("pause"),{paused:!(c!=null&&c.paused)})}
      ${ct(h?"menu.unmute_spectators":"menu.mute_spectators",t.may("mute"),{muted:!h})}
      ${Rt("menu.close",Xi(t.may("close"),s))}
    </div>
    <h3>${d("menu.share")}</h3>
    <p>
      <span class="code">${r}</span>
      ${m>0&&d("table.spectators",{count:m})}
    </p>
    <${An} label=${d("seating.invite")} link=${se(o,nt(r))} />
    <${pi} label=${d("menu.watch_link")} link=${se(o,nt(r,!0))} />
    <div class="actions">
      <a class="button" href="${nt(r)}&tv" onClick=${et}
        ><${F} name="screen" />${d("tv.title")}</a
      >
      ${n.view.game&&l`<${zo} code=${r} />`}
    </div>
  `}function ZA({client:e,table:t,server:n,watching:o,close:s,seat:r}){let{view:i,role:a}=t,{muted:c}=i.seats[r],[u,f]=w(void 0),m=e.may("hand_over",r);async function h(){let y=kt();await(m==null?void 0:m({new_token:y}))&&f(y)}let{players:p}=e.identity.state,A=p.find(({number:y})=>y===i.seats[r].player),$=p.some(({token:y})=>y===e.token),g=a.seats.includes(r)&&!i.result;return l`
    <li>
      <${st} of=${i} seat=${r} /><${$n} table=${t} seat=${r} />
      <span class="actions">
        <${Ws} ...${{client:e,table:t,seat:r}} />
        ${g&&(A?l`<${Yi} client=${e} token=${A.token} link=${nt(i.code)} />`:!$&&ct("menu.move_seat",()=>f(e.token)))}
        ${Rt("menu.resign",Xi(e.may("resign",r),s))}
        ${ct("menu.lend",e.may("lend",r))}
        ${!o&&l`<${gi} ...${{client:e,seat:r}} />`}
        ${ct(c?"menu.unmute":"menu.mute",e.may("mute",r),{muted:!c})}
        ${Rt("menu.hand_over",m&&h)}
        ${Rt("menu.remove",e.may("remove",r))}
      </span>
      ${u&&l`<${An} label=${d("menu.seat_link")} link=${se(n,`${nt(i.code)}#seat=${u}`)} />`}
    </li>
  `}function id({client:e,state:t,code:n,watching:o}){let{server:s,noTable:r}=t,i=Kc(e,n,o);kn(d(i&&Mn(i).length?"title.ours":"title.table",{code:n})),Jc(i==null?void 0:i.view);let a={client:e,table:i,server:s,watching:o},c=h=>i&&l`<${rd} ...${a} close=${h} />`,u=h=>l`<${Ue} rules=${i==null?void 0:i.view.options.rules} ...${{menu:c,tools:h}}
      >${i!=null&&i.view.event?l`<${kl} client=${e} table=${i.view} />`:l`<${ol} table=${i} />`}<//
    >`,f=r?pt(r):(i==null?void 0:i.view.result)&&d("result.closed"),m=()=>l`
    <main class=${G({anteroom:!0,wide:i&&!f})}>
      ${u()}
      ${i&&!f?l`<${bu} ...${a} />`:l`
              <section class="card">
                <p>${f||d("link.connecting")}</p>
                ${(r==null?void 0:r.code)==="damaged"&&l`<${zo} code=${n} />`}
                ${f&&l`<a class="button" href="./" onClick=${et}>${d("ending.lobby")}</a>`}
              </section>
            `}
    </main>
  `;return l`
    ${i!=null&&i.view.game?l`<${od} ...${a} top=${u} game=${i.view.game} />`:m()}
    <${fl} table=${i} />
  `}function sr({title:e,children:t}){return kn(e),l`<main class="club">
    <${Ue}><h1>${e}</h1><//>${t}
  </main>`}var JA=[1,2,3,4,5],t$=[0,15,20,30,45],Vi=6*3600,e$=3;function cd(e,t){let n=Ae(e,{type:"list_events"},t),o=({entrants:s,idle_seconds:r})=>2*+(s>0)+ +(r<Vi);return((n==null?void 0:n.type)==="events"?n.events:[]).filter(({status:s,idle_seconds:r})=>s==="open"||r<Vi).sort((s,r)=>o(r)-o(s)||r.entrants-s.entrants)}async function ld(e,t,n){let o=await Nt(e,n);return o?(e.events.tokens(t).token||Bt(t,kt()),e.events.follow(),(await tl(e,t)("check_in",{name:o.name})).type==="accepted"):!1}function uE({client:e,state:{server:t,lobbyEdition:n}}){return l`<${sr} title=${d("lobby.events")}>
    <${ad} ...${{client:e,edition:n}} title=${d("event.current")} />
    <${ad} ...${{client:e,edition:n}} title=${d("event.past")} finished most=${e$} />
    ${t&&l`<${o$} ...${{client:e,server:t}} />`}
  <//>`}function ad({client:e,edition:t,title:n,finished:o=!1,tonight:s,most:r}){let[i,a]=w(void 0),[c,u]=w(!r),f=Ae(e,{type:"list_events",finished:o,before:i},t);if((f==null?void 0:f.type)!=="events")return null;let m=f.events.filter(({status:A,idle_seconds:$})=>!s||A==="open"||$<Vi).slice(0,c?void 0:r);if(m.length===0)return null;let h=()=>c?a(m[m.length-1].number):u(!0),p=c?f.more:!s&&f.events.length>m.length;return l`<section class="card tables">
    <h2>${n}</h2>
    <ul>
      ${m.map(A=>l`<${n$} key=${A.code} event=${A} />`)}
    </ul>
    ${p&&l`<button class="plain" onClick=${h}>${d("lobby.more")}</button>`}
  </section>`}function n$({event:{code:e,name:t,status:n,entrants:o,time:s}}){let r=n==="finished"?To(s):d(`event.${n}`);return l`<li>
    <a href=${vt(e)} onClick=${et}>
      <span class="names"
        ><bdi><b>${t}</b></bdi
        ><span class="quiet">${r} · ${d("event.entrants",{count:o})}</span></span
      >
      <span class="verb">${d(n==="finished"?"event.standings":"event.enter")}</span>
    </a>
  </li>`}function o$({client:e,server:t}){let[[n,o],[s,r]]=[w(""),w(3)],[i,a]=w(0),[c,u]=w(""),[f,m]=jt(vt),h=gu(e,t,{seats:4,without:"starter"});async function p(){let A=await Nt(e,c);if(!A)return null;let $=A.player,g=$!=null?$:kt(),y=await e.tell({type:"create_event",name:n.trim()||d("lobby.events"),round_seconds:i*60||void 0,token:g,rounds:s,seats:h.seats,options:h.chosen});return y.type!=="event_made"?null:($||Bt(y.event,g),y.event)}return l`
    <${Jt} class="card" onSend=${()=>m(p)}>
      <h2>${d("event.new")}</h2>
      <p class="quiet">${d("event.new.about")}</p>
      <div class="with-button">
        ${!e.identity.me&&l`<label class="field"
            >${d("name.label")}<input
              value=${c}
              onInput=${Lt(u)}
              required
              pattern=".*\\S.*"
              maxlength="24"
              autocomplete="nickname"
          /></label>`}
        <label class="field">
          ${d("event.new.name")}
          <input
            value=${n}
            onInput=${Lt(o)}
            placeholder=${d("lobby.events")}
            maxlength="60"
          />
        </label>
      </div>
      <${te}
        legend=${d("event.new.rounds")}
        options=${JA.map(A=>[A,A])}
        value=${s}
        onPick=${r}
      />
      ${h.askSeats(d("event.new.seats"))}
      <${te}
        legend=${d("event.new.minutes")}
        options=${t$.map(A=>[A,A||d("event.new.unlimited")])}
        value=${i}
        onPick=${a}
      />
      <details>
        <summary>${d("event.new.options")}</summary>
        <div class="stack">${h.questions}</div>
      </details>
      <button class="primary" disabled=${f||!e.connected}>
        ${d("event.new.create")}
      </button>
    <//>
  `}var ud=e=>hd(e,pd(e));function fd(e,{level:t,rated:n}){let{board:o}=pd(e);return hd(e,{seats:2,board:o,...{quick_start:!0,start_when_full:!0,hints:!n}},t)}async function dd(e,t){var i,a;let n=await Nt(e,Zi(e));if(!n)return null;let o=(i=e.identity.me)==null?void 0:i.token,s=(a=o!=null?o:bt(t)[0])!=null?a:kt();return o||Bt(t,s),(await e.tell({type:"join",table:t,token:s,...n})).type==="accepted"?nt(t):null}async function md(e,t){return await ld(e,t,Zi(e))?vt(t):null}var Zi=e=>e.identity.me?"":Ot(),pd=e=>{var t,n;return xi((n=(t=e.state.server)==null?void 0:t.offers)!=null?n:[],{})};async function hd(e,t,...n){let o=await Nt(e,Zi(e)),s=o&&await e.make({type:"create",...o,...t},...n);return s&&nt(s)}var s$=5,r$=25;function Ad(e){let[t,n]=w(Ye);return["mine","open","playing","finished"].map(o=>l`<${i$} key=${o} ...${{...e,which:o,ours:t,onOurs:n}} />`)}function i$({client:e,which:t,edition:n,ours:o,onOurs:s}){let[r,i]=w(s$),[{tables:a,more:c},u]=w({tables:[],more:!1});k(()=>{let m=!0;return(t==="mine"?rr(e):a$(e,t,r)).then(h=>{m&&u(h),m&&t==="mine"&&s(h.tables.map(({code:p})=>p))}),()=>{m=!1}},[n,r]);let f=a.filter(({code:m})=>t==="mine"||!o.includes(m));return f.length===0?t==="open"?l`<p class="quiet">${d("lobby.none")}</p>`:null:l`
    <h3>${d(`lobby.${t}`)}</h3>
    <ul>
      ${f.slice(0,r).map(m=>l`<${c$} key=${m.code} table=${m} ours=${t==="mine"} />`)}
    </ul>
    ${(c||f.length>r)&&l`<button class="plain" onClick=${()=>i(r+r$)}>${d("lobby.more")}</button>`}
  `}async function rr(e){var o;let{tables:t}=await e.tables({codes:Ye(),token:(o=e.identity.me)==null?void 0:o.token}),n=t.filter(({code:s,rematch:r})=>r&&bt(s).length>0&&bt(r).length===0);for(let{code:s,rematch:r=""}of n){for(let i of bt(s).reverse())Bt(r,i);Xe(r,!0)}return n.some(({rematch:s=""})=>bt(s).length>0)?rr(e):{tables:t.sort((s,r)=>+!!s.result-+!!r.result),more:!1}}async function a$(e,t,n){let{tables:o,more:s}=await e.tables({status:t});for(;s&&o.length<n;){let r=await e.tables({status:t,before:o[o.length-1].number});[o,s]=[[...o,...r.tables],r.more]}return{tables:o,more:s}}function c$({table:e,ours:t}){let{code:n,seats:o,result:s}=e,r=s?0:o.filter(({kind:a})=>a==="empty").length,i=s?"see":t?"return":r?"join":"watch";return l`
    <li>
      <a href=${nt(n)} onClick=${et}>
        <span class="code">${n}</span>
        <span class="names">
          ${o.map((a,c)=>a.name&&l`<span class=${c===(s==null?void 0:s.winner)?"winner":""}><${st} of=${e} seat=${c} /><bdi>${C(a)}</bdi></span>`)}
          ${r>0&&l`<span class="quiet">${d("lobby.empty",{count:r})}</span>`}
        </span>
        <span class="verb">${d(`lobby.${i}`)}</span>
      </a>
    </li>
  `}function Ji(e,t){let n=t.filter(({code:s,maker:r,seats:i,attended:a,idle_seconds:c})=>r&&i.some(({kind:u})=>u==="empty")&&(a||c<300)&&e.every(u=>u.code!==s));return{own:e.filter(({result:s,idle_seconds:r})=>!s&&r<21600).sort((s,r)=>s.idle_seconds-r.idle_seconds),joinable:n.sort((s,r)=>+!s.attended-+!r.attended)}}function $d(e){var o;let t=e.normalize("NFKC").toUpperCase(),[,n]=(o=t.match(/[?&](?:TABLE|EVENT)=(\w+)/))!=null?o:[];return n!=null?n:t.replace(/[^\p{L}\p{N}]/gu,"")}var ta=2,l$=12*3600;function yd(e,t){let[{own:n,joinable:o},s]=w(()=>Ji([],[]));k(()=>{let c=!0;return Promise.all([rr(e),e.tables({status:"open"})]).then(([u,f])=>c&&s(Ji(u.tables,f.tables))),()=>{c=!1}},[t]);let r=cd(e,t).slice(0,ta);k(()=>{let c=r.map(({code:u})=>e.events.want(u,1));return()=>c.forEach(u=>u())},[r.map(({code:c})=>c).join()]);let a=[...gd([...r.map(c=>d$(e,c)),...o.map(c=>u$(e,c))]).slice(0,ta-Math.min(n.length,1)),...n.map(f$)];return{calls:gd(a.slice(0,ta)),gathering:n.find(c=>{var u;return c.gathers&&(c.maker===((u=e.identity.me)==null?void 0:u.name)||wd(c)<2)})}}var gd=e=>e.sort((t,n)=>Number(n.awaited)-Number(t.awaited)),wd=({seats:e})=>e.filter(({kind:t})=>t==="person").length,xd=e=>e.seats.map(({name:t},n)=>t&&l`<${st} of=${e} seat=${n} />`),vd=({seats:e},t)=>ut(e.map(C).filter(n=>n&&n!==t)),u$=(e,t)=>({key:t.code,icon:xd(t),label:d("lobby.join.table",{name:t.maker}),detail:[vd(t,t.maker),d("lobby.empty",{count:t.seats.filter(({name:n})=>!n).length})].filter(Boolean).join(" · "),awaited:!0,enter:()=>dd(e,t.code)}),f$=e=>({key:e.code,icon:xd(e),label:d(`lobby.return.${e.status}`),detail:vd(e),awaited:!!e.attended&&wd(e)>1,enter:async()=>nt(e.code)});function d$(e,{code:t,name:n,maker:o,entrants:s,idle_seconds:r}){var m,h;let{entrant:i,may:a=[]}=(h=(m=e.events.followed[t])==null?void 0:m.role)!=null?h:{},c=i!==void 0||a.includes("finish_event"),u=!c&&o,f=d("event.entrants",{count:s});return{key:t,icon:l`<${F} name="podium" />`,label:u?d("lobby.join.event.by",{name:u}):d(c?"lobby.return.event":"lobby.join.event",{name:n}),detail:u?`${n} · ${f}`:f,awaited:r<l$,enter:async()=>c?vt(t):md(e,t)}}function _d({client:e}){let t=D(null),[n,o]=w(null),[s,r]=jt();async function i(c){o(null);let u=await e.importRecord(c);return typeof u=="string"?u:(o(u),null)}function a({currentTarget:c}){var f;let[u]=(f=c.files)!=null?f:[];c.value="",u&&r(()=>i(u))}return l`
    <button disabled=${s||!e.connected} onClick=${()=>{var c;return(c=t.current)==null?void 0:c.click()}}>
      ${d(s?"lobby.importing":"lobby.import")}
    </button>
    <input ref=${t} type="file" accept=".json,.txt" hidden onChange=${a} />
    ${n&&l`<p class="caution" role="alert">${pt(n)}</p>`}
  `}var bd={history:"clock",ratings:"podium",events:"people",rules:"book",tv:"screen"};function kd({client:e,state:{server:t,lobbyEdition:n}}){let o=Object.entries(O("host")?{...bd,host:"key"}:bd);return l`
    <${sr} title=${d("lobby.rest")}>
      <nav class="pages" aria-label=${d("lobby.elsewhere")}>
        ${o.map(([s,r])=>l`<a class="button" href="?${s}" onClick=${et}><${F} name=${r} />${d(`lobby.${s}`)}</a>`)}
      </nav>
      <section class="card tables">
        <h2>${t?d("lobby.tables",{server:t.name}):d("link.connecting")}</h2>
        ${t&&l`<${Ad} client=${e} edition=${n} />`}
        <${_d} client=${e} />
      </section>
      ${t&&l`<section class="card"><${An} label=${d("lobby.invite")} link=${se(t,"./")} /></section>`}
      <footer class="credit">${d("lobby.credit")}</footer>
    <//>
  `}var m$=6,p$=200;function Md({client:e}){let[t,n]=w(!1);return l`
    <button class="plain" onClick=${()=>n(!0)}>
      <${F} name="key" />${d("code.short")}
    </button>
    ${t&&l`<${rt} title=${d("code.title")} onClose=${()=>n(!1)}><${h$} client=${e} /><//>`}
  `}function h$({client:e}){let[[t,n],[o,s]]=[w(""),w("")],[r,i]=jt(f=>f),a=D(null);k(()=>{var f;return(f=a.current)==null?void 0:f.focus()},[]);let c=$d(t);async function u(){if(c.length===m$)return vt(c);let{tables:f}=await e.tables({codes:[c]});return f.length>0?nt(c):(s(c),null)}return l`
    <${Jt} class="with-button" onSend=${()=>i(u)}>
      <label class="field">
        ${d("code.label")}
        <input
          ref=${a}
          class="code"
          value=${t}
          onInput=${Lt(n)}
          maxlength=${p$}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck=${!1}
          enterkeyhint="go"
        />
      </label>
      <button class="primary" disabled=${r||!c}>${d("code.go")}</button>
    <//>
    <p class="caution" role="alert">${c&&c===o&&d("code.unknown",{code:c})}</p>
  `}function Sd(e){return os().has("more")?l`<${kd} ...${e} />`:l`<${A$} ...${e} />`}function A$({client:e,state:{server:t,lobbyEdition:n}}){var h;kn(d("title"));let[o,s]=jt(p=>p),{calls:r,gathering:i}=yd(e,n),a=Rs(e),c=o||!e.connected,u=(h=r[0])==null?void 0:h.awaited,f=async()=>i?nt(i.code):ud(e),m=(p,A,$)=>l`<a class="button plain" href="?${p}" onClick=${et}
      ><${F} name=${A} />${d($)}</a
    >`;return l`
    <main class="lobby">
      <${Ue} atHome><${Ss} /><//>
      <${eu} />
      <div class="ways">
        <${$$} client=${e} />
        ${r.map(({key:p,icon:A,label:$,detail:g,enter:y},v)=>l`
            <button
              key=${p}
              class=${v===0&&u?"call primary":"call"}
              disabled=${c}
              onClick=${()=>s(y)}
            >
              <span class="party">${A}</span>
              <span class="words"><bdi>${$}</bdi>${" "}<small>${g}</small></span>
              <${F} name="next" />
            </button>
          `)}
        <button
          class=${u?"together":"together primary"}
          disabled=${c}
          onClick=${()=>s(f)}
        >
          <${F} name="people" />${d("lobby.together")}
        </button>
        <div class="with-button">
          <button
            class="wide"
            disabled=${c}
            onClick=${()=>s(()=>fd(e,a))}
          >
            ${d("new.bot")}
          </button>
          <${uu} ladder=${a} />
        </div>
        <nav aria-label=${d("lobby.elsewhere")}>
          ${m("tutorial","book","lobby.tutorial")}
          ${m("puzzle","bulb","lobby.puzzle.short")}
          <${Md} client=${e} /> ${m("more","podium","lobby.rest")}
        </nav>
      </div>
      <p class="unseen" role="status">
        ${t?u&&r[0].label:d("link.connecting")}
      </p>
    </main>
  `}function $$({client:e}){let[,t]=w("");return e.identity.me?l`<${Ns} client=${e} />`:l`<${un}
    name=${Ot()}
    onName=${n=>(Jo(n),t(n))}
  />`}function Ed({client:e,state:t,refused:n}){let[o,s]=w("");return l`
    <main class="anteroom">
      <${Ue} atHome
        ><h1>${d("title")}</h1>
        <${Ss}
      /><//>
      <${Jt} class="card" onSend=${()=>e.tryPassword(o)}>
        <p role="alert">${g$(t,n)}</p>
        <label class="field"
          >${d("door.password")}<input
            type="password"
            required
            autocomplete="current-password"
            value=${o}
            onInput=${Lt(s)}
        /></label>
        <button class="primary">${d("door.enter")}</button>
      <//>
    </main>
  `}function g$({unreachable:e,password:t},n){return e?d("door.unreachable"):t==="checking"?d("door.checking"):n.code==="wrong_password"&&!t?d("door.changed"):pt(n)}var Jn=()=>import("./club.js?{edition}"),y$=Vt(Jn,"History"),w$=Vt(Jn,"Leaderboard"),x$=Vt(Jn,"PlayerPage"),v$=Vt(Jn,"HostPage"),_$=Vt(Jn,"EventList"),b$=Vt(Jn,"EventPage"),ir=()=>import("./learn.js?{edition}"),k$=Vt(ir,"Rules"),M$=Vt(ir,"Tutorial"),S$=Vt(ir,"PuzzleList"),E$=Vt(ir,"PuzzleScreen"),C$=()=>import("./tv.js?{edition}"),I$=Vt(C$,"Television"),B$=6e3,O$=["password_needed","wrong_password","too_many_guesses"];function Cd({client:e}){let[t,n]=w(e.state);dt(()=>e.subscribe(n),[e]),es();let o=os();Zc(e,o),k(()=>{if(!t.notice)return;let c=setTimeout(()=>e.dismissNotice(),B$);return()=>clearTimeout(c)},[t.notice]);let{turnedAway:s,reconnecting:r,notice:i}=t;if(s&&O$.includes(s.code))return l`<${Eo} /><${Ed} ...${{client:e,state:t}} refused=${s} />`;let a=s?pt(s):r&&d(t.server?"link.reconnecting":"link.unreachable");return l`
    <${Eo} />
    ${L$(o,{client:e,state:t})}
    <${Vc} ...${{client:e,state:t}} watching=${o.has("watch")||o.has("tv")} />
    <div class="notices" role="alert">
      ${a&&l`<p class="notice trouble">${a}</p>`}
      ${i&&l`<p class="notice">${typeof i=="string"?d(i):pt(i)}</p>`}
    </div>
  `}function L$(e,t){let[n,o,s]=[io(e),Er(e),e.has("watch")];if(e.has("tv"))return l`<${I$} ...${t} pinned=${n} event=${o} />`;if(o&&!n)return l`<${b$} key=${o} ...${t} code=${o} />`;if(e.has("events"))return l`<${_$} ...${t} />`;if(e.has("host"))return l`<${v$} ...${t} />`;if(e.has("history"))return l`<${y$} ...${t} route=${e} />`;if(e.has("ratings"))return l`<${w$} ...${t} />`;let r=Number(e.get("player"));if(Number.isSafeInteger(r)&&r>0)return l`<${x$} key=${r} ...${{...t,number:r}} />`;if(e.has("puzzles"))return l`<${S$} ...${t} />`;let i=e.get("puzzle");return i!==null?l`<${E$} key=${i} ...${{...t,puzzle:i}} />`:e.has("rules")?l`<${k$} ...${t} />`:e.has("tutorial")?l`<${M$} ...${t} lesson=${e.get("tutorial")} />`:n?l`<${id} key=${`${n} ${s}`} ...${{...t,code:n,watching:s}} />`:l`<${Sd} ...${t} />`}function Id(e){e.subscribe(t=>{var o;let n=(o=t.server)==null?void 0:o.edition;!n||n===vr||n===O("edition","sessionStorage")||!e.connected||T$(t)||(W("edition",n,"sessionStorage"),location.reload())})}function T$({table:e,pending:t}){var i;let n=e!=null&&e.view.result||e==null?void 0:e.view.game,o=n?[(i=n.decision)==null?void 0:i.seat,...n.setup?[]:[n.turn]]:[],s=document.activeElement,r=s instanceof HTMLInputElement&&s.type==="text"&&s.value;return t||r||(e==null?void 0:e.role.seats.some(a=>o.includes(a)))}var Fo=document.getElementById("app");Fo!=null&&Fo.firstChild?location.reload():Fo&&D$(Fo);async function D$(e){_r("localStorage").length+_r("sessionStorage").length>0&&await import("./strays.js?{edition}").then(s=>s.adoptStrays()).catch(ro),Xa(),Va(),addEventListener("hashchange",()=>location.hash.includes("=")&&location.reload());let t=new ks(new URL("ws",location.href).href.replace(/^http/,"ws"));ec(),oc(e),Id(t);let n=()=>import("./staging.js?{edition}"),o=l`<${Br.Provider} value=${n}><${Cd} client=${t} /><//>`;Ha().then(()=>no(o,e))}export{ca as a,no as b,pa as c,l as d,G as e,w as f,k as g,dt as h,D as i,Ft as j,Sa as k,Ot as l,qd as m,kt as n,_r as o,O as p,W as q,d as r,K$ as s,U as t,pt as u,C as v,ut as w,ft as x,vt as y,nt as z,se as A,fe as B,rg as C,et as D,kn as E,Za as F,Mt as G,De as H,R as I,ht as J,_t as K,St as L,X as M,rc as N,ac as O,cc as P,Lr as Q,vg as R,$c as S,Mn as T,bs as U,be as V,At as W,st as X,Ae as Y,P0 as Z,Kc as _,Me as $,F as aa,$t as ba,rt as ca,Jt as da,Lt as ea,te as fa,Ms as ga,Pe as ha,ry as ia,ee as ja,Jr as ka,tl as la,Ue as ma,ol as na,Gt as oa,al as pa,Un as qa,fl as ra,Bs as sa,pn as ta,Wn as ua,Hn as va,I1 as wa,B1 as xa,O1 as ya,wl as za,xl as Aa,wp as Ba,L1 as Ca,T1 as Da,F1 as Ea,j1 as Fa,bl as Ga,Tt as Ha,Sp as Ia,Se as Ja,Gn as Ka,Wl as La,di as Ma,mi as Na,An as Oa,pi as Pa,hi as Qa,su as Ra,Xw as Sa,To as Ta,ch as Ua,sx as Va,cu as Wa,rx as Xa,du as Ya,ct as Za,Rt as _a,mu as $a,kh as ab,qn as bb,Su as cb,gn as db,h_ as eb,Lu as fb,We as gb,_i as hb,Tu as ib,Mi as jb,ef as kb,ne as lb,Pt as mb,nf as nb,of as ob,af as pb,fA as qb,mf as rb,pf as sb,hf as tb,Af as ub,xf as vb,kf as wb,Wi as xb,jf as yb,Wf as zb,Hf as Ab,ed as Bb,hS as Cb,sr as Db,ld as Eb,uE as Fb,ad as Gb};
